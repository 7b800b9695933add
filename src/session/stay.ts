import { shallowRef, watch, type Ref } from 'vue'
import { BROWSER } from '../client/platform'
import { RoomClient } from '../client/roomClient'
import type { Farewell } from '../engine/commands'
import type { Reign } from '../engine/reign'
import { gameVersions } from '../games/manifests'
import {
  openHostedRoom,
  type HostedRoom,
  type OpeningFault,
  type RoomTrouble,
} from '../host/hostedRoom'
import { discardSavedRoom, peekSavedRoom } from '../host/savedRoom'
import { Device } from '../moving/device'
import type { Ground, Kept } from '../moving/ground'
import { NO_PROSPECTS, type Prospects } from '../moving/prospects'
import type { NetConfig } from '../net/config'
import { makeDirectEnd } from '../net/direct'
import type { Link } from '../net/link'
import { spareMaker } from '../net/spare'
import { drawToken } from '../net/token'
import { callRoom } from './broker'
import { connect, type Search } from './connect'
import { openDoor, type Door, type DoorParts } from './door'
import { followRoom, type RoomHandle } from './handle'
import { keptWriter } from './keptRoom'
import { runOwnSeats } from './ownSeats'
import { giveUpSeat, keepSeat, occupy, type Seat } from './seats'
import { openUsher, type Usher } from './usher'

export interface StayParts {
  readonly seat: Seat
  /** It begins as the host of a room that runs already, or as a guest that looks for one. */
  readonly begins:
    | {
        readonly worker: HostedRoom
        readonly asTable: boolean
        readonly opening: DoorParts['opening']
      }
    | { readonly patienceMs: number; readonly scanned?: Link; readonly kept: Kept | null }
  config(): Promise<NetConfig>
  onSearch(search: Search | null): void
  onTrouble(trouble: RoomTrouble | OpeningFault): void
  onFarewell(reason: Farewell): void
}

/** A tab's time in one room, through any number of changes of host. */
export interface Stay {
  readonly client: RoomClient
  readonly device: Pick<Device, 'dialled' | 'acceptMove' | 'carryOn' | 'giveWay'>
  readonly usher: Usher
  readonly prospects: Readonly<Ref<Prospects>>
  /** Set while this device hosts. */
  readonly door: Readonly<Ref<Door | null>>
  /** The room that this device was in has given way to another. Its screen clears this. */
  readonly playedApart: Ref<boolean>
  /** Resolves at the first view. */
  readonly entered: Promise<RoomHandle>
  /** Resolves once a room that ran here has been saved or deleted. */
  stop(): Promise<void>
}

/** All that it holds is let go when `until` aborts. */
export function stayInRoom(parts: StayParts, until: AbortSignal): Stay {
  const { begins, config } = parts
  let { seat } = parts
  const who = { name: seat.name, watch: seat.watch, code: seat.code || null, games: gameVersions() }
  const client = new RoomClient({ ...who, token: seat.token })
  const code = (): string => client.view?.room.code ?? seat.code
  const kept = 'kept' in begins ? begins.kept : null
  const device = new Device({
    client,
    who,
    kept,
    keyring: seat,
    ground: browserGround(parts, code),
  })
  const prospects = shallowRef(NO_PROSPECTS)
  const door = shallowRef<Door | null>(null)
  const entered = followRoom(client)
  /** Aborting it lets go of what belongs to being a guest, or to being the host. */
  let role = new AbortController()

  function nextRole(): AbortSignal {
    role.abort()
    role = new AbortController()
    door.value = null
    return role.signal
  }

  function beGuest({ patienceMs, scanned }: { patienceMs: number; scanned?: Link }): void {
    connect(
      {
        ...{ client, patienceMs, scanned, onSearch: parts.onSearch },
        call: (signal, onProgress) => callRoom(config(), code(), signal, onProgress),
        onLink: (link) => device.dialled(link),
      },
      nextRole(),
    )
  }

  async function beHost(worker: HostedRoom): Promise<void> {
    const hosting = nextRole()
    const opening = 'worker' in begins && worker === begins.worker ? begins.opening : 'given'
    if (client.view) parts.onSearch(null)
    worker.onTrouble(parts.onTrouble)
    const handle = await entered
    if (hosting.aborted) return
    door.value = openDoor({ device, handle, secret: worker.secret, opening, config }, hosting)
  }

  device.on('prospects', (next) => (prospects.value = next))
  device.on('hosting', (worker) =>
    worker ? void beHost(worker) : beGuest({ patienceMs: Infinity }),
  )
  client.on('state', (next) => {
    if (next.is !== 'ended' || until.aborted) return
    giveUpSeat(seat, next.reason)
    parts.onFarewell(next.reason)
  })
  until.addEventListener('abort', () => {
    role.abort()
    client.close()
    void device.running?.stop()
  })
  void entered.then((handle) => {
    if (until.aborted) return
    const { me, room } = handle
    const name = (): unknown => room.value.players.find(({ id }) => id === me.value.id)?.name
    const keep = (): void => {
      if (!me.value.outside) seat = keepSeat(seat, { me: me.value, room: room.value })
    }
    const shown = [() => room.value.code, name, () => me.value.outside, () => me.value.hosts]
    until.addEventListener('abort', watch(shown, keep, { immediate: true }))
    occupy(seat, until)
    runOwnSeats(client, handle)
    if (!me.value.hosts) void discardIfOutlived(room.value.code, room.value.helm.reign)
  })

  if ('worker' in begins) device.host(begins.worker, begins.asTable)
  else beGuest(begins)
  return {
    ...{ client, device, prospects, door, entered },
    usher: openUsher(device, code, until),
    playedApart: usePlayedApart(client),
    stop: async () => device.running?.stop(),
  }
}

function browserGround({ seat, onTrouble }: StayParts, code: () => string): Ground<HostedRoom> {
  return {
    ...BROWSER,
    spares: spareMaker(makeDirectEnd, code),
    draw: drawToken,
    keep: keptWriter(seat),
    async run(given, then) {
      const room = await openHostedRoom(given)
      if (typeof room === 'string') onTrouble(room)
      then(typeof room === 'string' ? null : room)
    },
  }
}

/** An old host that joins as a guest has no more use for the room that it saved. */
async function discardIfOutlived(code: string, { before }: Reign): Promise<void> {
  const saved = await peekSavedRoom()
  if (saved?.code === code && !saved.running && before.includes(saved.reign))
    await discardSavedRoom()
}

function usePlayedApart(client: RoomClient): Ref<boolean> {
  const apart = shallowRef(false)
  let last: string | undefined
  let gaveWay = false
  client.on('moved', ({ to }) => {
    // A host that had nobody with it has played nothing.
    const present = client.view?.room.players.filter(({ presence }) => presence === 'present') ?? []
    gaveWay = to === null && present.some(({ id }) => id !== client.view?.room.hostSeat)
  })
  client.on('linked', () => {
    const { id, before = [] } = client.view?.room.helm.reign ?? {}
    if (last !== undefined && id !== last && (gaveWay || !before.includes(last))) apart.value = true
    last = id
    gaveWay = false
  })
  return apart
}
