import { shallowRef, watch, type Ref } from 'vue'
import { RoomClient } from '../client/roomClient'
import type { Farewell } from '../engine/commands'
import { gameVersions } from '../games/manifests'
import type { PeerLink } from '../net/channelLink'
import type { NetConfig } from '../net/config'
import type { DialFailure } from '../net/dial'
import { makeDirectEnd } from '../net/direct'
import { GuestSpare } from '../net/guestSpare'
import { wait } from '../net/wait'
import { callRoom } from './broker'
import { connect, type Search } from './connect'
import { followRoom, type RoomHandle } from './handle'
import { openDoor, runRoom, type Door, type OpeningFault, type RoomTrouble } from './hosting'
import {
  giveUpSeat,
  keepSeat,
  occupy,
  seatFor,
  setTabSeat,
  type JoinRequest,
  type Seat,
} from './seats'

export const KEEP_TRYING_MS = 60_000
/** A guest who is cut off gets no answer to a leave, and must still be able to go. */
const GOODBYE_MS = { leave: 1000, close: 5000 }

export type JoinProblem = DialFailure | Farewell

/** `lost` is a room that stopped on this device, and had no save to go on from. */
export type Ending = Farewell | 'lost'

export type SessionState =
  | { readonly is: 'idle' }
  /** With no request, this device is opening a room of its own. */
  | {
      readonly is: 'joining'
      readonly request: JoinRequest | null
      readonly trying: boolean
      readonly problem: JoinProblem | null
    }
  | { readonly is: 'in'; readonly handle: RoomHandle }
  | { readonly is: 'ended'; readonly reason: Ending }

/** This tab's one room. */
export interface Session {
  readonly state: Readonly<Ref<SessionState>>
  /** Set while a guest looks for the host. */
  readonly search: Readonly<Ref<Search | null>>
  /** Set while this device hosts. */
  readonly door: Readonly<Ref<Door | null>>
  /** Opens a new room, as its table if there is no name, or the saved one. Gives why it failed. */
  host(name: string | null, kind?: 'saved' | 'restored'): Promise<OpeningFault | null>
  /** By the room's code, or over the link that a scan has made. It ends any earlier attempt. */
  join(request: JoinRequest | Seat, scanned?: PeerLink): Promise<void>
  /** Takes the link of a new scan, for a guest who has lost the host. */
  adopt(link: PeerLink): void
  /** Gives up the seat, or closes the room if this device hosts it. */
  leave(): Promise<void>
  /** Ends an attempt to join, or puts a farewell away. A seat is kept. */
  reset(): void
}

export interface SessionParts {
  config(): Promise<NetConfig>
  onTrouble(trouble: Exclude<RoomTrouble, 'lost'>): void
}

export function createSession({ config, onTrouble }: SessionParts): Session {
  const state = shallowRef<SessionState>({ is: 'idle' })
  const search = shallowRef<Search | null>(null)
  const door = shallowRef<Door | null>(null)
  /** Aborting it lets go of all that the present attempt or room holds. */
  let stay = new AbortController()
  let held: { client: RoomClient; adopt?(link: PeerLink): void; stop?(): Promise<void> } | undefined
  let leaving = false

  function begin(next: SessionState): AbortSignal {
    stay.abort()
    stay = new AbortController()
    held = undefined
    leaving = false
    search.value = door.value = null
    state.value = next
    return stay.signal
  }

  function onFarewell(
    client: RoomClient,
    until: AbortSignal,
    then: (reason: Farewell) => void,
  ): void {
    client.on('state', (next) => next.is === 'ended' && !until.aborted && then(next.reason))
  }

  async function host(
    name: string | null,
    kind: 'saved' | 'restored' = 'saved',
  ): Promise<OpeningFault | null> {
    if (state.value.is === 'in' || (state.value.is === 'joining' && !state.value.request))
      return null
    const until = begin({ is: 'joining', request: null, trying: true, problem: null })
    const own = await runRoom(kind, name, until)
    if (until.aborted) return null
    if (typeof own === 'string') {
      begin({ is: 'idle' })
      return own
    }
    held = { client: own.client, stop: own.worker.stop }
    let warned = false
    own.worker.onTrouble((trouble) => {
      if (trouble === 'lost') return void begin({ is: 'ended', reason: trouble })
      if (trouble === 'restarted' || !warned) onTrouble(trouble)
      warned ||= trouble === 'not-saved'
    })
    onFarewell(own.client, until, (reason) => leaving || begin({ is: 'ended', reason }))
    door.value = openDoor(own, { restored: kind === 'restored', config }, until)
    state.value = { is: 'in', handle: own.handle }
    return null
  }

  async function join(request: JoinRequest | Seat, scanned?: PeerLink): Promise<void> {
    if (state.value.is === 'in') return scanned?.close()
    const joining = { is: 'joining', request, trying: true, problem: null } as const
    const until = begin(joining)
    let seat = 'token' in request ? request : await seatFor(request)
    if (until.aborted) return scanned?.close()
    // Stored before the hello, so that a reload from here on cannot take a second seat.
    setTabSeat(seat)
    const client = new RoomClient({ ...seat, games: gameVersions() })
    until.addEventListener('abort', () => client.close())
    onFarewell(client, until, (reason) => {
      giveUpSeat(seat, reason)
      if (!client.view) begin({ ...joining, trying: false, problem: reason })
      else if (!leaving) begin({ is: 'ended', reason })
    })
    const adopt = connect(
      {
        client,
        scanned,
        // Someone who holds a seat is not turned away by the clock: the host may be long in coming.
        patienceMs: scanned ? 0 : seat.heldAt === null ? KEEP_TRYING_MS : Infinity,
        call: (signal, onProgress) => callRoom(config(), seat.code, signal, onProgress),
        agreeSpare: (over, onLink) => new GuestSpare(over, seat.token, makeDirectEnd, onLink),
        onSearch(next) {
          if (client.view) search.value = next
          else if (next?.is === 'given-up')
            begin({ ...joining, trying: false, problem: next.problem })
          else state.value = { ...joining, problem: next?.problem ?? null }
        },
      },
      until,
    )
    held = { client, adopt }

    const handle = await followRoom(client)
    if (until.aborted) return
    const { me, room } = handle
    const shownName = (): string | undefined =>
      room.value.players.find(({ id }) => id === me.value.id)?.name
    const keep = (): void => {
      if (!me.value.outside) seat = keepSeat(seat, { me: me.value, room: room.value })
    }
    until.addEventListener(
      'abort',
      watch([() => room.value.code, shownName, () => me.value.outside], keep, { immediate: true }),
    )
    occupy(seat, until)
    state.value = { is: 'in', handle }
  }

  async function leave(): Promise<void> {
    if (!held || leaving) return
    const { client, stop } = held
    const type = client.view?.me.hosts ? 'close' : 'leave'
    const answered = new AbortController()
    leaving = true
    client.on('state', ({ is }) => is === 'ended' && answered.abort())
    client.command({ type })
    await wait(GOODBYE_MS[type], answered.signal)
    client.close()
    await stop?.()
    begin({ is: 'idle' })
  }

  return {
    ...{ state, search, door, host, join, leave },
    adopt: (link) => (held?.adopt ? held.adopt(link) : link.close()),
    reset: () => void (state.value.is === 'in' || begin({ is: 'idle' })),
  }
}
