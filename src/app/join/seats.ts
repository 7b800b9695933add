import * as v from 'valibot'
import type { Undo } from '../../net/link'
import { drawToken, TOKEN_PATTERN } from '../../net/token'
import { deleteLocal, listLocal, writeLocal } from '../../storage/local'

const TAB_KEY = 'parlour-seat'
const PREFIX = 'seat:'
/** Long enough for any evening, and gone before the next. */
export const SEAT_LIFE_MS = 18 * 60 * 60 * 1000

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
export type Wish = Pick<Seat, 'code' | 'name' | 'watch'>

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

export async function saveSeat(seat: Seat): Promise<void> {
  await writeLocal(PREFIX + seat.token, seat)
}

export async function forgetSeat({ token }: Seat): Promise<void> {
  await deleteLocal(PREFIX + token)
}

/** Marks a seat as open in this tab. The browser takes the mark off if the tab goes. */
export function occupy({ token }: Seat): Undo {
  let release: Undo = () => undefined
  const held = new Promise<void>((resolve) => (release = resolve))
  navigator.locks?.request(PREFIX + token, { mode: 'shared' }, () => held).catch(release)
  return release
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
export async function seatFor(wish: Wish): Promise<Seat> {
  const own = tabSeat()
  if (own?.code === wish.code && own.watch === wish.watch) return { ...own, ...wish }
  const isWanted = (name: string): boolean => name.toLowerCase() === wish.name.toLowerCase()
  const left = (await savedSeats()).find(
    ({ seat, occupied }) =>
      !occupied &&
      seat.code === wish.code &&
      seat.watch === wish.watch &&
      [seat.name, seat.shownName].some(isWanted),
  )
  const fresh = { version: 1, token: drawToken(), shownName: wish.name, heldAt: null } as const
  return { ...(left?.seat ?? fresh), ...wish }
}
