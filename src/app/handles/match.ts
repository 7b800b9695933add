import { computed, markRaw, type Ref, type ShallowRef } from 'vue'
import type { Player, SeatId } from '../../engine/player'
import type { HostControls, Match } from '../../games/manifest'
import type { Feed } from './feed'

export interface MatchParts {
  readonly id: number
  readonly view: ShallowRef<unknown>
  readonly localSeats: Readonly<Ref<readonly Match[]>>
  askWhoPlays(): Promise<SeatId[] | null>
}

export function createMatch(feed: Feed, parts: MatchParts): Match {
  const { client, me, room } = feed
  const { id, view, localSeats, askWhoPlays } = parts
  const players = computed(() => room.value?.players ?? [])
  const byId = computed(() => new Map(players.value.map((player) => [player.id, player])))
  const isCurrent = (): boolean => client.view?.room.match?.id === id

  const host: HostControls = {
    pause: () => void client.command({ type: 'pause' }),
    resume: () => void client.command({ type: 'resume' }),
    end: () => void client.command({ type: 'end', match: id }),
    again: () =>
      void askWhoPlays().then(
        (without) => without && client.command({ type: 'start', after: id, without }),
      ),
    askWhoPlays,
  }

  return markRaw<Match>({
    id,
    view,
    seat: me.value?.seat ?? null,
    isHost: me.value?.host ?? false,
    players,
    player: (seat) => byId.value.get(seat) ?? forgottenPlayer(seat),
    announces: computed(() => me.value?.announces ?? false),
    paused: feed.paused,
    connected: computed(() => feed.state.value.is === 'live'),
    now: () => client.roomTime(),
    send: (action) => client.act(action, id),
    onCue: (listener) => feed.onCue((cue) => isCurrent() && listener(cue)),
    onRefusal: client.onRefusal,
    localSeats,
    host,
  })
}

function forgottenPlayer(id: SeatId): Player {
  return { id, name: 'Someone', number: 0, kind: 'device', presence: 'gone', sittingOut: false }
}
