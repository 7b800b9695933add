import * as v from 'valibot'
import type { Farewell } from '../engine/commands'
import type { View } from '../engine/roomView'
import { drawToken, TOKEN_PATTERN } from '../net/token'
import { deleteLocal, listLocal, writeLocal } from '../storage/local'

const TAB_KEY = 'parlour-seat'
const PREFIX = 'seat:'
/** Long enough for any evening, and gone before the next. */
export const SEAT_LIFE_MS = 18 * 60 * 60 * 1000

/** After these the token opens nothing. After the others the room may still hold the seat. */
const FINAL: readonly Farewell[] = ['left', 'removed', 'closed', 'seat-given', 'wrong-room']

const SeatSchema = v.object({
  version: v.literal(1),
  /** Drawn afresh for each room, so that no host learns what would open a seat in another. */
  token: v.pipe(v.string(), v.regex(TOKEN_PATTERN)),
  code: v.string(),
  name: v.string(),
  /** The name that the room shows, which may have been changed or numbered. */
  shownName: v.string(),
  watch: v.boolean(),
  /** When the room last knew this seat. Null before it is let in, and after it is sent away. */
  heldAt: v.nullable(v.number()),
})

export type Seat = v.InferOutput<typeof SeatSchema>
export type JoinRequest = Pick<Seat, 'code' | 'name' | 'watch'>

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

export async function forgetSeat({ token }: Seat): Promise<void> {
  await deleteLocal(PREFIX + token)
}

/** Marks a seat as open in this tab until the signal aborts, or the tab goes. */
export function occupy({ token }: Seat, signal: AbortSignal): void {
  const held = new Promise((resolve) => signal.addEventListener('abort', resolve))
  navigator.locks?.request(PREFIX + token, { mode: 'shared' }, () => held).catch(() => undefined)
}

/** Stores the seat as the room shows it now, and gives it. */
export function keepSeat(seat: Seat, { me, room }: Pick<View, 'me' | 'room'>): Seat {
  const shown = [...room.players, ...room.spectators].find(({ id }) => id === me.id)
  const kept = {
    ...seat,
    code: room.code,
    shownName: shown?.name ?? seat.shownName,
    heldAt: Date.now(),
  }
  setTabSeat(kept)
  void writeLocal(PREFIX + seat.token, kept)
  return kept
}

/** Puts away a seat that the room has refused or taken back. */
export function giveUpSeat(seat: Seat, reason: Farewell): void {
  // A removed player's token stays in the tab, so that their next try is told why it fails.
  setTabSeat(reason === 'removed' && seat.heldAt !== null ? { ...seat, heldAt: null } : null)
  if (FINAL.includes(reason)) void forgetSeat(seat)
}

/** This browser's recent seats, the latest first, and whether a tab has each one open. */
export async function savedSeats(): Promise<{ seat: Seat; occupied: boolean }[]> {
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

/**
 * The seat with which to join: this tab's, or one that a closed tab left under the same name, or
 * a new one. Another name is taken for another person with the same phone, who may not see it.
 */
export async function seatFor(request: JoinRequest): Promise<Seat> {
  const own = tabSeat()
  if (own?.code === request.code && own.watch === request.watch) return { ...own, ...request }
  const isWanted = (name: string): boolean => name.toLowerCase() === request.name.toLowerCase()
  const left = (await savedSeats()).find(
    ({ seat, occupied }) =>
      !occupied &&
      seat.code === request.code &&
      seat.watch === request.watch &&
      [seat.name, seat.shownName].some(isWanted),
  )
  const fresh = { version: 1, token: drawToken(), shownName: request.name, heldAt: null } as const
  return { ...(left?.seat ?? fresh), ...request }
}
