import { computed, shallowRef, type Ref } from 'vue'
import type { Farewell } from '../engine/commands'
import { openHostedRoom, type OpeningFault, type RoomTrouble } from '../host/hostedRoom'
import type { NetConfig } from '../net/config'
import type { DialTrouble } from '../net/dial'
import type { Link } from '../net/link'
import { wait } from '../net/wait'
import type { Search } from './connect'
import type { Door } from './door'
import type { RoomHandle } from './handle'
import { readKept } from './keptRoom'
import { newSeat, seatFor, seatOfHost, setTabSeat, type JoinRequest, type Seat } from './seats'
import { stayInRoom, type Stay, type StayParts } from './stay'

export type { OpeningFault }

export const KEEP_TRYING_MS = 60_000
/** A guest who is cut off gets no answer to a leave, and must still be able to go. */
const GOODBYE_MS = { leave: 1000, close: 5000 }

export type JoinProblem = DialTrouble | Farewell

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
  /** Set from the start of an attempt to join, or of a room, to its end. */
  readonly stay: Readonly<Ref<Stay | null>>
  /** Opens a new room, as its table if there is no name, or the saved one. Gives why it failed. */
  host(name: string | null, kind?: 'saved' | 'restored'): Promise<OpeningFault | null>
  /** By the room's code, or over the link that a scan has made. It ends any earlier attempt. */
  join(request: JoinRequest | Seat, scanned?: Link): Promise<void>
  /** Takes the link of a new scan, for a guest who has lost the host, or a host who has lost the rest. */
  adopt(link: Link): void
  /** Gives up the seat, or closes the room if this device hosts it. */
  leave(): Promise<void>
  /** Ends an attempt to join, or puts a farewell away. A seat is kept. */
  reset(): void
}

export interface SessionParts {
  config(): Promise<NetConfig>
  onTrouble(trouble: Exclude<RoomTrouble, 'lost'> | OpeningFault): void
}

export function createSession({ config, onTrouble }: SessionParts): Session {
  const state = shallowRef<SessionState>({ is: 'idle' })
  const search = shallowRef<Search | null>(null)
  const stay = shallowRef<Stay | null>(null)
  /** Aborting it lets go of all that the present attempt or room holds. */
  let scope = new AbortController()
  let leaving = false

  function begin(next: SessionState): AbortSignal {
    scope.abort()
    scope = new AbortController()
    leaving = false
    search.value = stay.value = null
    state.value = next
    return scope.signal
  }

  async function enter(
    seat: Seat,
    begins: StayParts['begins'],
    joining: SessionState & { is: 'joining' },
  ): Promise<void> {
    const until = scope.signal
    const isIn = (): boolean => Boolean(stay.value?.client.view)
    let warned = false
    const parts: StayParts = {
      ...{ seat, begins, config },
      onSearch(next) {
        if (isIn()) search.value = next
        else if (next?.is === 'given-up')
          begin({ ...joining, trying: false, problem: next.problem })
        else state.value = { ...joining, problem: next?.problem ?? null }
      },
      onTrouble(trouble) {
        if (trouble === 'lost') return void begin({ is: 'ended', reason: trouble })
        if (trouble !== 'not-saved' || !warned) onTrouble(trouble)
        warned ||= trouble === 'not-saved'
      },
      onFarewell(reason) {
        if (!isIn() && joining.request) begin({ ...joining, trying: false, problem: reason })
        else if (!leaving) begin({ is: 'ended', reason })
      },
    }
    stay.value = stayInRoom(parts, until)
    const handle = await stay.value.entered
    if (!until.aborted) state.value = { is: 'in', handle }
  }

  async function host(
    name: string | null,
    kind: 'saved' | 'restored' = 'saved',
  ): Promise<OpeningFault | null> {
    if (state.value.is === 'in' || (state.value.is === 'joining' && !state.value.request))
      return null
    const opening = { is: 'joining', request: null, trying: true, problem: null } as const
    const until = begin(opening)
    const worker = await openHostedRoom(kind)
    if (typeof worker === 'string') {
      if (until.aborted) return null
      begin({ is: 'idle' })
      return worker
    }
    const { hostToken, tableToken, reign } = worker
    const asTable = name === null && hostToken === null
    const request = { name: name ?? (asTable ? 'Table' : 'Host'), watch: asTable, code: '' }
    const seat =
      kind === 'restored'
        ? await seatOfHost(hostToken ?? tableToken, reign, request)
        : { ...newSeat(request), ...(asTable && { token: tableToken }) }
    if (until.aborted) await worker.stop()
    else
      await enter(
        seat,
        { worker, asTable, opening: kind === 'saved' ? 'new' : 'reopened' },
        opening,
      )
    return null
  }

  async function join(request: JoinRequest | Seat, scanned?: Link): Promise<void> {
    if (state.value.is === 'in') return scanned?.close()
    const joining = { is: 'joining', request, trying: true, problem: null } as const
    const until = begin(joining)
    const seat = 'token' in request ? request : await seatFor(request)
    const kept = seat.heldAt === null ? null : await readKept(seat)
    if (until.aborted) return scanned?.close()
    // Stored before the hello, so that a reload from here on cannot take a second seat.
    setTabSeat(seat)
    // Someone who holds a seat is not turned away by the clock: the host may be long in coming.
    const patienceMs = seat.heldAt !== null ? Infinity : scanned ? 0 : KEEP_TRYING_MS
    await enter(seat, { patienceMs, scanned, kept }, joining)
  }

  async function leave(): Promise<void> {
    if (!stay.value || leaving) return
    const { client, stop } = stay.value
    const type = client.view?.me.hosts ? 'close' : 'leave'
    const answered = new AbortController()
    leaving = true
    client.on('state', ({ is }) => is === 'ended' && answered.abort())
    client.command({ type })
    await wait(GOODBYE_MS[type], answered.signal)
    client.close()
    await stop()
    begin({ is: 'idle' })
  }

  return {
    ...{ state, search, stay, host, join, leave },
    door: computed(() => stay.value?.door.value ?? null),
    adopt: (link) => (stay.value ? stay.value.device.dialled(link) : link.close()),
    reset: () => void (state.value.is === 'in' || begin({ is: 'idle' })),
  }
}
