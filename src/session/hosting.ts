import { computed, shallowRef, watch, type Ref } from 'vue'
import { RoomClient, type ClientIdentity } from '../client/roomClient'
import { joinLink } from '../engine/code'
import type { Player, SeatId } from '../engine/player'
import { findManifest, gameVersions } from '../games/manifests'
import {
  openHostedRoom,
  type HostedRoom,
  type OpeningFault,
  type RoomTrouble,
} from '../host/hostedRoom'
import type { RoomKind } from '../host/messages'
import type { PeerLink } from '../net/channelLink'
import type { NetConfig } from '../net/config'
import { makeDirectEnd } from '../net/direct'
import { HostPairer, type HostStep } from '../net/hostPairer'
import { HostSpares } from '../net/hostSpares'
import { Listener, type Reach } from '../net/listen'
import { loopbackPair } from '../net/loopback'
import { drawToken } from '../net/token'
import { prepareRoute, siteConfig } from './broker'
import { followRoom, type RoomHandle } from './handle'

export type { OpeningFault, RoomTrouble }

/** A room in a worker on this device, with the host's own screen in it. */
export interface OwnRoom {
  readonly worker: HostedRoom
  readonly client: RoomClient
  readonly handle: RoomHandle
  /** Seats an ordinary guest whose link stays in this page. */
  seatGuest(name: string): Promise<RoomHandle>
}

/** How guests reach the room that this tab hosts. */
export interface Door {
  readonly joinUrl: Readonly<Ref<string>>
  /** Whether guests can join by code. Pairing works either way. */
  readonly reach: Readonly<Ref<Reach>>
  /** It outlives the pairing screen, so a copied answer still works once that is closed. */
  readonly pairer: Pick<HostPairer, 'read' | 'next' | 'waitFor'>
  readonly step: Readonly<Ref<HostStep>>
  /** How many of the devices that were paired the room has let in. */
  readonly paired: Readonly<Ref<number>>
  /** The room was saved, and every link to it has to be made again. */
  readonly reopened: boolean
}

/** Runs a room until `until` aborts. With no name, a new room's host is a table. */
export async function runRoom(
  kind: RoomKind,
  name: string | null,
  until: AbortSignal,
): Promise<OwnRoom | OpeningFault> {
  const worker = await openHostedRoom(kind)
  if (typeof worker === 'string') return worker
  const stop = (): void => void worker.stop()
  if (until.aborted) stop()
  until.addEventListener('abort', stop)

  const clients = new Set<RoomClient>()
  until.addEventListener('abort', () => clients.forEach((one) => one.close()))
  const clientFor = (identity: ClientIdentity): RoomClient => {
    const client = new RoomClient(identity)
    clients.add(client)
    client.on('state', ({ is }) => is === 'ended' && clients.delete(client))
    return client
  }
  const device = (name: string, token = drawToken()): RoomClient =>
    clientFor({ token, name, watch: false, code: null, games: gameVersions() })

  const plays = name !== null || worker.hostToken !== null
  const client = plays
    ? device(name ?? '', worker.hostToken ?? undefined)
    : clientFor({ attach: 'table' })
  client.adopt(worker.link())
  const handle = await followRoom(client)
  runOwnSeats(handle, until, (seat) => {
    const own = clientFor({ attach: seat })
    own.adopt(worker.link())
    return followRoom(own)
  })

  function seatGuest(name: string): Promise<RoomHandle> {
    const guest = device(name)
    function link(): void {
      const [near, far] = loopbackPair()
      if (typeof worker !== 'string') worker.admit(far)
      guest.adopt(near)
    }
    // The room closes the link of any guest who is silent for long, as a frozen tab is.
    guest.on('state', ({ is }) => is === 'unlinked' && link())
    link()
    return followRoom(guest)
  }
  return { worker, client, handle, seatGuest }
}

/** Gives each bot, and each seat with no phone, a client of its own that knows no more than a guest. */
function runOwnSeats(
  host: RoomHandle,
  until: AbortSignal,
  open: (seat: SeatId) => Promise<RoomHandle>,
): void {
  const opened = new Set<SeatId>()

  async function run({ id, kind }: Player): Promise<void> {
    opened.add(id)
    const seat = await open(id)
    if (kind === 'local') host.localSeats.value = [...host.localSeats.value, seat]
    // Its client ends when the seat is removed, or the room stops.
    const stop = watch(
      [seat.match, seat.connected],
      ([match, connected], _before, onCleanup) => {
        if (!connected) {
          host.localSeats.value = host.localSeats.value.filter((other) => other !== seat)
          return queueMicrotask(() => stop())
        }
        if (kind !== 'bot' || !match) return
        const playing = findManifest(host.room.value.game)
          ?.bots()
          .then((bots) => bots.play(match))
        onCleanup(() => void playing?.then((stopBot) => stopBot()))
      },
      { immediate: true },
    )
  }

  const stop = watch(
    () => host.room.value.players,
    (players) => {
      for (const player of players) {
        if (player.kind !== 'device' && player.presence !== 'gone' && !opened.has(player.id))
          void run(player)
      }
    },
    { immediate: true },
  )
  until.addEventListener('abort', stop)
}

/** Opens a room to guests, by every kind of link, until `until` aborts. */
export function openDoor(
  { worker, handle }: OwnRoom,
  options: { restored: boolean; config(): Promise<NetConfig> },
  until: AbortSignal,
): Door {
  const code = computed(() => handle.room.value.code)
  const appUrl = shallowRef(location.href)
  const reach = shallowRef<Reach>('trying')
  const step = shallowRef<HostStep>({ is: 'scanning' })
  const paired = shallowRef(0)
  /** Guests hold this code, so the room waits for it to come free and does not draw another. */
  let codeIsKnown = options.restored
  let listener: Listener | undefined

  function admit(link: PeerLink, onAdmitted?: () => void): void {
    spares.serve(link)
    worker.admit(link, onAdmitted)
  }
  const parts = { makeEnd: makeDirectEnd, roomCode: () => code.value }
  const spares = new HostSpares({ ...parts, onLink: (link) => admit(link) })
  const pairer = new HostPairer({
    ...parts,
    onStep: (next) => (step.value = next),
    onLink: (link) => admit(link, () => paired.value++),
  })

  const stopListening = watch(
    code,
    (code, _before, onCleanup) => {
      listener = new Listener({
        code,
        token: worker.secret,
        prepare: () => prepareRoute(options.config()),
        onLink: admit,
        onReach(next) {
          reach.value = next
          codeIsKnown ||= next === 'online'
        },
        onTaken: () => codeIsKnown || handle.command({ type: 'recode' }),
      })
      onCleanup(() => listener?.close())
    },
    { immediate: true },
  )
  void siteConfig().then((config) => (appUrl.value = config.joinUrl ?? appUrl.value))
  addEventListener('online', () => listener?.hurry(), { signal: until })
  document.addEventListener('visibilitychange', () => listener?.hurry(), { signal: until })
  until.addEventListener('abort', () => {
    stopListening()
    pairer.close()
    spares.close()
  })
  return {
    joinUrl: computed(() => joinLink(appUrl.value, code.value)),
    reach,
    pairer,
    step,
    paired,
    reopened: options.restored,
  }
}
