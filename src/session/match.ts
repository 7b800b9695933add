import { is } from 'valibot'
import { computed, markRaw, nextTick } from 'vue'
import type { RoomClient } from '../client/roomClient'
import { dealable, type Player, type SeatId } from '../engine/player'
import type { RoomView, Viewer } from '../engine/roomView'
import type { Shapes } from '../engine/shapes'
import type { GameManifest, Live, Lobby, Match } from '../games/manifest'
import { t } from '../language/t'
import type { Opening } from './steering'

/** What a game's `Match` and `Lobby` are made from. */
export interface RoomFeed {
  readonly client: RoomClient
  readonly me: Live<Viewer>
  /** Does not change on a game's actions. */
  readonly room: Live<RoomView>
  readonly connected: Live<boolean>
  readonly paused: Live<boolean>
  /** The matches of the seats that are passed round on this device. */
  readonly localSeats: Live<readonly Match[]>
  askWhoPlays(): Promise<SeatId[] | null>
  start(how?: Opening): Promise<void>
  offered(game: string): unknown
}

/** The name of whoever has the remote, or null for the host. */
export function steeredBy({ players, remote }: RoomView): string | null {
  return players.find(({ id }) => id === remote)?.name ?? null
}

export function createMatch(
  feed: RoomFeed,
  id: number,
  view: Live<unknown>,
  shapes: Shapes,
): Match {
  const { client, me, room, askWhoPlays } = feed
  const players = computed(() => room.value.players)
  const byId = computed(() => new Map(players.value.map((player) => [player.id, player])))
  return markRaw<Match>({
    id,
    view,
    seat: me.value.seat,
    get steers() {
      return me.value.steers
    },
    get carries() {
      return me.value.carries
    },
    get steeredBy() {
      return steeredBy(room.value)
    },
    get tableLanguage() {
      return room.value.tableLanguage
    },
    players,
    player: (seat) => byId.value.get(seat) ?? unseated(seat, room.value),
    announces: computed(() => me.value.announces),
    paused: feed.paused,
    connected: feed.connected,
    now: () => client.roomTime(),
    resumesIn: () => client.resumesIn(),
    send: (action) => client.act(action, id),
    stream: (action) => client.stream(action, id),
    // A cue waits until its view has been drawn. Any may be missed, so one that does not fit is.
    onCue: (listener) =>
      client.on('cue', (cue) => {
        if (room.value.match?.id === id && is(shapes.cue, cue)) void nextTick(() => listener(cue))
      }),
    onRefusal: (listener) => client.on('refusal', listener),
    localSeats: computed(() => feed.localSeats.value.filter((match) => match.id === id)),
    controls: {
      pause: () => client.command({ type: 'pause', match: id }),
      resume: () => client.command({ type: 'resume', match: id }),
      end: () => client.command({ type: 'end', match: id }),
      again: () =>
        void askWhoPlays().then(
          (without) => without && client.command({ type: 'start', after: id, without }),
        ),
      askWhoPlays,
    },
  })
}

export function createLobby(
  { client, me, room, offered, start }: RoomFeed,
  manifest: GameManifest,
  setup: Live<unknown>,
): Lobby {
  const game = manifest.id
  return markRaw<Lobby>({
    setup,
    players: computed(() => dealable(room.value.players, manifest)),
    get steers() {
      return me.value.steers
    },
    get hosts() {
      return me.value.hosts
    },
    configure: (settings) => client.command({ type: 'configure', game, settings }),
    startWith: (opening) => void start({ teach: true, opening }),
    offered: computed(() => offered(game)),
  })
}

/** A spectator, or someone whom the room has forgotten. */
function unseated(id: SeatId, { spectators }: RoomView): Player {
  return {
    id,
    name: spectators.find((one) => one.id === id)?.name ?? t('someone'),
    number: 0,
    kind: 'device',
    presence: 'gone',
    sittingOut: false,
    outdated: false,
    carrier: null,
    easier: false,
    large: false,
    language: null,
  }
}
