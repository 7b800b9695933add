import type { Unsubscribe } from 'nanoevents'
import { getDotPath, safeParse } from 'valibot'
import { computed, effectScope, markRaw, shallowRef, watch, type Ref } from 'vue'
import { fetchContent } from '../client/fetchContent'
import { BROWSER } from '../client/platform'
import type { RoomClient } from '../client/roomClient'
import { CLOCK_ERROR_MS } from '../engine/clock'
import type { Command } from '../engine/commands'
import { isFields } from '../engine/patch'
import type { RoomView, View, Viewer } from '../engine/roomView'
import { unknownId, type Shape, type Shapes } from '../engine/shapes'
import type { Live, Lobby, Match } from '../games/manifest'
import { findManifest, loadedScreens } from '../games/manifests'
import { createLobby, createMatch, type RoomFeed } from './match'
import { useSteering, type Steering } from './steering'

/** Why this device cannot show the chosen game: whose build is behind, and the id that it lacks. */
export interface Mismatch {
  readonly outdated: 'here' | 'host' | 'unknown'
  readonly part: string | null
}

/** One viewer's room, as screens hold it. */
export interface RoomHandle extends Steering {
  readonly me: Live<Viewer>
  /** Does not change on a game's actions. */
  readonly room: Live<RoomView>
  readonly connected: Live<boolean>
  /** A tap is being held until the host is back. */
  readonly waiting: Live<boolean>
  /** New for each match and seat. It and `lobby` come once the game's screens have loaded. */
  readonly match: Live<Match | null>
  readonly lobby: Live<Lobby | null>
  readonly mismatch: Live<Mismatch | null>
  /** The seats that are passed round on this device. */
  readonly localSeats: Ref<readonly RoomHandle[]>
  command(command: Command): void
  /** On the remote: what the host has for it to choose among in a game. Reactive, and unchecked. */
  offered(game: string): unknown
  /** The JSON of a gift, or null if it did not come. */
  fetchGift(id: string): Promise<string | null>
  resumesIn(): number | null
  onRefusal(listener: (code: string) => void): Unsubscribe
}

/** Resolves at the client's first view, and follows it until it ends. */
export function followRoom(client: RoomClient): Promise<RoomHandle> {
  return new Promise((resolve) => {
    const unsubscribe = client.on('view', begin)
    function begin(first: View): void {
      unsubscribe()
      const scope = effectScope(true)
      client.on('state', ({ is }) => is === 'ended' && scope.stop())
      scope.run(() => resolve(markRaw(useHandle(client, first))))
    }
    if (client.view) begin(client.view)
  })
}

function useHandle(client: RoomClient, first: View): RoomHandle {
  const me = shallowRef(first.me)
  const room = shallowRef(first.room)
  const connected = shallowRef(client.state.is === 'live')
  const waiting = shallowRef(false)
  const offer = shallowRef(client.offer)
  const offered = (game: string): unknown => (isFields(offer.value) ? offer.value[game] : undefined)
  const localSeats = shallowRef<readonly RoomHandle[]>([])
  const steering = useSteering(client, room, () => me.value.steers)
  const feed: RoomFeed = {
    ...{ client, me, room, connected, offered },
    ...{ askWhoPlays: steering.askWhoPlays, start: steering.start },
    paused: usePaused(client, room, connected),
    localSeats: computed(() => localSeats.value.flatMap(({ match }) => match.value ?? [])),
  }
  const { follow, followMatch, ...game } = useGame(feed)

  client.on('view', (view) => {
    if (view.me === me.value && view.room === room.value) return followMatch()
    me.value = view.me
    room.value = view.room
    follow()
  })
  client.on('state', ({ is }) => (connected.value = is === 'live'))
  client.on('waiting', (now) => (waiting.value = now))
  client.on('offer', (next) => (offer.value = next))
  return {
    ...{ me, room, connected, waiting, localSeats, offered },
    ...steering,
    ...game,
    command: (command) => client.command(command),
    fetchGift: (id) => fetchContent(client, id, BROWSER),
    resumesIn: () => client.resumesIn(),
    onRefusal: (listener) => client.on('refusal', listener),
  }
}

function usePaused(
  client: RoomClient,
  room: Live<RoomView>,
  connected: Live<boolean>,
): Live<boolean> {
  const stopped = shallowRef(false)
  watch(
    [() => room.value.clock, connected],
    (_now, _before, onCleanup) => {
      let timer: ReturnType<typeof setTimeout> | undefined
      function look(): void {
        const wait = client.resumesIn()
        stopped.value = wait === null || wait > CLOCK_ERROR_MS
        if (wait !== null && stopped.value) timer = setTimeout(look, wait)
      }
      look()
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true, flush: 'sync' },
  )
  return computed(() => stopped.value || !connected.value)
}

/** Lets through to a game's screens only what fits its shapes. The last that did stays up. */
function useGame(
  feed: RoomFeed,
): Pick<RoomHandle, 'match' | 'lobby' | 'mismatch'> & { follow(): void; followMatch(): void } {
  const { client, me, room } = feed
  const match = shallowRef<Match | null>(null)
  const lobby = shallowRef<Lobby | null>(null)
  const faults = {
    setup: shallowRef<Mismatch | null>(null),
    view: shallowRef<Mismatch | null>(null),
  }
  // Each match and lobby has its own ref, so a screen on its way out keeps what it can draw.
  let view = shallowRef<unknown>()
  let setup = shallowRef<unknown>()
  let game: string | null = null
  let shapes: Shapes | undefined
  let { story } = room.value.helm

  const behind = computed(() => {
    const { game, gameVersion } = room.value
    const version = findManifest(game)?.version ?? 0
    if (gameVersion === null || version === gameVersion) return null
    return version < gameVersion ? 'here' : 'host'
  })

  function fits(fault: Ref<Mismatch | null>, shape: Shape<unknown>, value: unknown): boolean {
    const { issues } = safeParse(shape, value)
    const part = issues ? unknownId(issues) : null
    if (issues && !part && !fault.value && !behind.value) {
      console.error(`What the host sent is malformed at ${getDotPath(issues[0]) ?? 'its root'}`)
    }
    fault.value = issues ? { outdated: part ? 'here' : 'unknown', part } : null
    return !issues && !behind.value
  }

  function follow(): void {
    const { game: id, match: running, setup: sent } = room.value
    const manifest = findManifest(id)
    shapes = loadedScreens(id)?.shapes
    if (id !== game) lobby.value = faults.setup.value = null
    game = id
    // A room that was carried on apart has counted its own matches.
    if (story !== room.value.helm.story) match.value = null
    story = room.value.helm.story
    if (running?.id !== match.value?.id || me.value.seat !== match.value?.seat) match.value = null
    if (!running) faults.view.value = null
    if (!manifest || !shapes) return
    if ((!lobby.value || sent !== setup.value) && fits(faults.setup, shapes.setup, sent)) {
      if (lobby.value) setup.value = sent
      else lobby.value = createLobby(feed, manifest, (setup = shallowRef(sent)))
    }
    followMatch()
  }

  /** All that an action in a match needs. */
  function followMatch(): void {
    const running = room.value.match
    const latest = client.view?.game ?? null
    if (!running || !shapes || latest === null || !fits(faults.view, shapes.view, latest)) return
    if (match.value) view.value = latest
    else match.value = createMatch(feed, running.id, (view = shallowRef(latest)), shapes)
  }

  watch(() => loadedScreens(room.value.game), follow, { immediate: true })
  const mismatch = computed((): Mismatch | null => {
    const fault = faults.view.value ?? faults.setup.value
    return behind.value ? { outdated: behind.value, part: fault?.part ?? null } : fault
  })
  return { match, lobby, mismatch, follow, followMatch }
}
