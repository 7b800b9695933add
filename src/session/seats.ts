import * as v from 'valibot'
import type { Farewell } from '../engine/commands'
import { heldIn } from '../engine/keys'
import { isSameName } from '../engine/name'
import type { Reign } from '../engine/reign'
import type { View } from '../engine/roomView'
import { drawToken, TOKEN_PATTERN } from '../net/token'
import { deleteLocal, listLocal, writeLocal } from '../storage/local'

const TAB_KEY = 'parlour-seat'
const PREFIX = 'seat:'
/** Long enough for any evening, and gone before the next. */
export const SEAT_LIFE_MS = 18 * 60 * 60 * 1000

/** After these the token opens nothing. After the others the room may still hold the seat. */
const FINAL: readonly Farewell[] = ['closed', 'seat-given', 'wrong-room']

const SeatSchema = v.object({
  version: v.picklist([1, 2]),
  /** Drawn afresh for each room, so that no host learns what would open a seat in another. */
  token: v.pipe(v.string(), v.regex(TOKEN_PATTERN)),
  /** These two complete its `Keyring`. Version 1 had neither. */
  secret: v.optional(v.string(), drawToken),
  since: v.optional(v.string()),
  code: v.string(),
  name: v.string(),
  /** The name that the room shows, which may have been changed or numbered. */
  shownName: v.string(),
  watch: v.boolean(),
  /** When the room last knew this seat. Null before it is let in. */
  heldAt: v.nullable(v.number()),
  /** It is not offered, and is kept so that the room knows its player if they come again. */
  gone: v.optional(v.picklist(['left', 'removed', 'hosting'])),
})

export type Seat = v.InferOutput<typeof SeatSchema>
export type JoinRequest = Pick<Seat, 'code' | 'name' | 'watch'>

export interface SavedSeat {
  readonly seat: Seat
  /** A tab has it open. */
  readonly occupied: boolean
}

/** This tab's seat. It is kept per tab, so that two tabs can be two players. */
export function tabSeat(): Seat | null {
  try {
    return v.parse(SeatSchema, JSON.parse(sessionStorage.getItem(TAB_KEY) ?? ''))
  } catch {
    return null
  }
}

export function setTabSeat(seat: Seat | null): void {
  try {
    if (seat) sessionStorage.setItem(TAB_KEY, JSON.stringify(seat))
    else sessionStorage.removeItem(TAB_KEY)
  } catch {
    // With storage blocked the seat lasts as long as the page does.
  }
}

/** Where this seat's device keeps what it holds as a stand-in. */
export function standInKeys({ token }: Seat): { checkpoint: string; content: string } {
  return { checkpoint: `stand-in:${token}`, content: `stand-in-content:${token}` }
}

export async function forgetCheckpoint(seat: Seat): Promise<void> {
  await Promise.all(Object.values(standInKeys(seat)).map(deleteLocal))
}

export async function forgetSeat(seat: Seat): Promise<void> {
  await Promise.all([deleteLocal(PREFIX + seat.token), forgetCheckpoint(seat)])
}

/** Marks a seat as open in this tab until the signal aborts, or the tab goes. */
export function occupy({ token }: Seat, signal: AbortSignal): void {
  const held = new Promise((resolve) => signal.addEventListener('abort', resolve))
  navigator.locks?.request(PREFIX + token, { mode: 'shared' }, () => held).catch(() => undefined)
}

/** Stores the seat as the room shows it now, and gives it. A host is offered its room, not its seat. */
export function keepSeat(seat: Seat, { me, room }: Pick<View, 'me' | 'room'>): Seat {
  const shown = [...room.players, ...room.spectators].find(({ id }) => id === me.id)
  const kept: Seat = {
    ...seat,
    version: 2,
    code: room.code,
    shownName: shown?.name ?? seat.shownName,
    heldAt: Date.now(),
    gone: me.hosts ? 'hosting' : undefined,
  }
  setTabSeat(me.hosts ? null : kept)
  void writeLocal(PREFIX + seat.token, kept)
  return kept
}

/** Puts away a seat that the room has refused or taken back. */
export function giveUpSeat(seat: Seat, reason: Farewell): void {
  setTabSeat(null)
  if (FINAL.includes(reason)) void forgetSeat(seat)
  else if (reason === 'removed' || (reason === 'left' && seat.heldAt !== null)) {
    void writeLocal(PREFIX + seat.token, { ...seat, heldAt: Date.now(), gone: reason })
    void forgetCheckpoint(seat)
  }
}

/** This browser's recent seats, the latest first. */
async function recentSeats(): Promise<SavedSeat[]> {
  const [rows, locks] = await Promise.all([
    listLocal(PREFIX, SeatSchema),
    navigator.locks?.query().catch(() => null),
  ])
  const seats = rows.map(({ value }) => value)
  const isRecent = (seat: Seat): boolean => Date.now() - (seat.heldAt ?? 0) < SEAT_LIFE_MS
  for (const seat of seats) if (!isRecent(seat)) void forgetSeat(seat)
  const open = new Set(locks?.held?.map(({ name }) => name))
  return seats
    .filter(isRecent)
    .sort((a, b) => (b.heldAt ?? 0) - (a.heldAt ?? 0))
    .map((seat) => ({ seat, occupied: open.has(PREFIX + seat.token) }))
}

/** The seats that a room may still hold for this browser. */
export async function savedSeats(): Promise<SavedSeat[]> {
  return (await recentSeats()).filter(({ seat }) => !seat.gone)
}

function goesBy(seat: Seat, name: string): boolean {
  return [seat.name, seat.shownName].some((own) => isSameName(own, name))
}

/**
 * A seat that this request may or may not mean: this tab's under another name, or one of that name
 * that another tab has open, with none free. The code is null before pairing, when the room is not known yet.
 */
export async function doubtfulSeat({
  code,
  name,
  watch,
}: Omit<JoinRequest, 'code'> & { code: string | null }): Promise<Seat | null> {
  const isThere = (seat: Seat): boolean => (code ?? seat.code) === seat.code && seat.watch === watch
  const own = tabSeat()
  if (own?.heldAt && isThere(own)) return goesBy(own, name) ? null : own
  const named = (await savedSeats()).filter(({ seat }) => isThere(seat) && goesBy(seat, name))
  return named.every(({ occupied }) => occupied) ? (named[0]?.seat ?? null) : null
}

/**
 * The seat with which to join: this tab's, or one left behind under the same name, or a new one.
 * Another name is taken for another person with the same phone, who may not see it. A browser that
 * was removed is known by its old token under any name.
 */
export async function seatFor(request: JoinRequest): Promise<Seat> {
  const isThere = (seat: Seat): boolean =>
    seat.code === request.code && seat.watch === request.watch
  const own = tabSeat()
  if (own && isThere(own) && (own.heldAt === null || goesBy(own, request.name))) {
    return { ...own, ...request }
  }
  const free = (await recentSeats()).filter(({ occupied }) => !occupied).map(({ seat }) => seat)
  const named = free.filter((seat) => isThere(seat) && goesBy(seat, request.name))
  const old =
    named.find(({ gone }) => !gone) ??
    free.find(({ code, gone }) => code === request.code && gone === 'removed') ??
    named[0]
  return { ...(old ?? newSeat(request)), ...request, heldAt: old && !old.gone ? old.heldAt : null }
}

export function newSeat(request: JoinRequest): Seat {
  const keyring = { token: drawToken(), secret: drawToken() }
  return { ...request, ...keyring, version: 2, shownName: request.name, heldAt: null }
}

/** The seat of the device that runs a room, which it keeps if another comes to. */
export async function seatOfHost(token: string, reign: Reign, request: JoinRequest): Promise<Seat> {
  const known = (await recentSeats()).find(({ seat }) => heldIn(reign, seat).includes(token))
  return known?.seat ?? { ...newSeat(request), token, since: reign.id }
}
