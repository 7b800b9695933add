import * as v from 'valibot'
import type { SeatId } from './player'

const Amount = v.pipe(v.number(), v.finite())

/** A player's chances at an award: how many there were, their total, and the highest. */
export const FigureSchema = v.object({ count: Amount, sum: Amount, best: Amount })

/** What players did, by award and then by seat. */
export const FeatsSchema = v.record(v.string(), v.record(v.string(), FigureSchema))

export type Figure = Readonly<v.InferOutput<typeof FigureSchema>>
export type Feats = Readonly<Record<string, Readonly<Record<SeatId, Figure>>>>

/** How much a figure deserves an award, compared from the left. Null if it does not at all. */
export type Merit = (figure: Figure) => readonly number[] | null

type Entry = readonly [award: string, seat: SeatId, figure: Figure]

function entriesOf(feats: Feats): Entry[] {
  return Object.entries(feats).flatMap(([award, figures]) =>
    Object.entries(figures).map(([seat, figure]): Entry => [award, seat, figure]),
  )
}

function gather(entries: readonly Entry[]): Feats {
  const feats: Record<string, Record<SeatId, Figure>> = {}
  for (const [award, seat, figure] of entries) {
    const figures = (feats[award] ??= {})
    const { count = 0, sum = 0, best = -Infinity } = figures[seat] ?? {}
    figures[seat] = {
      count: count + figure.count,
      sum: sum + figure.sum,
      best: Math.max(best, figure.best),
    }
  }
  return feats
}

/** One chance for each of these seats, with what they made of it. */
export function feat(award: string, values: readonly (readonly [SeatId, number])[]): Feats {
  return gather(values.map(([seat, value]) => [award, seat, { count: 1, sum: value, best: value }]))
}

export function addFeats(...all: readonly Feats[]): Feats {
  return gather(all.flatMap(entriesOf))
}

/** One person held both seats. */
export function mergeFeats(feats: Feats, from: SeatId, into: SeatId): Feats {
  return gather(
    entriesOf(feats).map(([award, seat, figure]) => [award, seat === from ? into : seat, figure]),
  )
}

/** Those with the most merit. */
export function topOf<Item>(
  items: readonly Item[],
  meritOf: (item: Item) => readonly number[] | null,
): Item[] {
  let top: { merit: readonly number[]; items: Item[] } | undefined
  for (const item of items) {
    const merit = meritOf(item)
    if (!merit) continue
    const lead = top ? compareLists(merit, top.merit) : 1
    if (lead > 0) top = { merit, items: [item] }
    else if (lead === 0) top?.items.push(item)
  }
  return top?.items ?? []
}

/** By the first place in which they differ. */
export function compareLists(one: readonly number[], other: readonly number[]): number {
  return one.map((value, at) => value - (other[at] ?? 0)).find((step) => step !== 0) ?? 0
}
