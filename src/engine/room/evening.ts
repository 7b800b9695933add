import type { Ruling, Weight } from '../eveningShapes'
import { addFeats, mergeFeats, type Feats } from '../feats'
import { addScores, mergeScores, type Progress, type Scores } from '../game'
import type { SeatId } from '../player'

const MAX_RESULTS = 50

type FeatsByGame = Readonly<Record<string, Feats>>

/** One match, kept so that it can be counted again when two seats turn out to be one person. */
export interface Result {
  /** The number of the match that began it. */
  readonly id: number
  readonly game: string | null
  /** The programme's item that it was played for. */
  readonly item: number | null
  readonly weight: Weight
  /** Their sums rank the players. */
  readonly rounds: readonly Scores[]
  /** Those whom it is worth a point to finish above. */
  readonly ranked: readonly SeatId[]
  readonly feats: Feats
  /** The game that adds to this match, if it is the next to be started. */
  readonly openTo: string | null
  /** Where a match stood when its host was lost. */
  readonly progress?: Progress
}

/** All that a reset clears. */
export interface Ledger {
  /** Tells it from the room's other evenings. */
  readonly number: number
  /** The points from matches that are no longer kept, and their feats. */
  readonly earlier: Scores
  readonly earlierFeats: FeatsByGame
  readonly results: readonly Result[]
  readonly byHand: Scores
  readonly rulings: readonly Ruling[]
}

export interface Evening extends Ledger {
  /** The last number that a ledger, a ruling or a programme's item was given. */
  readonly serial: number
  /** What the last reset cleared, for as long as it can be undone. */
  readonly cleared: Ledger | null
  /** The totals as they were when the latest match began. */
  readonly before: Scores
  /** The room is at its finale. */
  readonly over: boolean
}

export const NEW_EVENING: Evening = {
  ...{ number: 0, earlier: {}, earlierFeats: {}, results: [], byHand: {}, rulings: [] },
  ...{ serial: 0, cleared: null, before: {}, over: false },
}

/** A point for every player whom they finished above, as many times as the match counts. */
export function pointsOf({ rounds, ranked, weight }: Result): Scores {
  const totals = addScores(rounds)
  const beaten = (total: number): number =>
    ranked.filter((other) => (totals[other] ?? 0) < total).length
  return Object.fromEntries(
    Object.entries(totals).map(([seat, total]) => [seat, weight * beaten(total)]),
  )
}

export function eveningPoints({ earlier, results, byHand }: Ledger): Scores {
  return addScores([earlier, ...results.map(pointsOf), byHand])
}

export function addGamesFeats(all: readonly FeatsByGame[]): FeatsByGame {
  const added: Record<string, Feats> = {}
  for (const [game, feats] of all.flatMap((one) => Object.entries(one))) {
    added[game] = addFeats(added[game] ?? {}, feats)
  }
  return added
}

/** From the matches that count. */
export function featsOf({ earlierFeats, results }: Ledger): FeatsByGame {
  const counted = results.map(({ game, weight, feats }) =>
    game !== null && weight > 0 ? { [game]: feats } : {},
  )
  return addGamesFeats([earlierFeats, ...counted])
}

/** Those whom the evening names, now or after an undo, each with all that they have won in it. */
export function winnings(evening: Evening): Scores {
  const ledgers = evening.cleared ? [evening.cleared, evening] : [evening]
  return addScores(
    ledgers.flatMap(({ earlier, results, byHand }) => [
      earlier,
      byHand,
      ...results.flatMap(({ rounds }) => rounds),
    ]),
  )
}

/** What a match of this game would carry on from, if it is for this item of the programme or for none. */
export function openResult(
  { results }: Ledger,
  game: string | undefined,
  item: number | null,
): Result | undefined {
  const last = results.at(-1)
  return last?.openTo === game && last?.item === item ? last : undefined
}

/** Nothing more is added to the last match. */
export function closeLast<Kept extends Ledger>(ledger: Kept): Kept {
  const last = ledger.results.at(-1)
  if (!last?.openTo) return ledger
  const { progress, ...kept } = last
  return { ...ledger, results: [...ledger.results.slice(0, -1), { ...kept, openTo: null }] }
}

/** A match that was cut short will not be carried on, and counts as it stood. */
export function giveUpProgress<Kept extends Ledger>(ledger: Kept): Kept {
  return ledger.results.at(-1)?.progress ? closeLast(ledger) : ledger
}

/** A result takes the place of the one that it carried on from. */
export function withResult(evening: Evening, result: Result): Evening {
  if (Object.keys(addScores(result.rounds)).length === 0) return evening
  const all = [...evening.results.filter(({ openTo }) => openTo === null), result]
  const dropped = { ...evening, results: all.slice(0, -MAX_RESULTS), byHand: {} }
  return {
    ...evening,
    earlier: eveningPoints(dropped),
    earlierFeats: featsOf(dropped),
    results: all.slice(-MAX_RESULTS),
  }
}

const sum = (one: number, other: number): number => one + other

function mergeInLedger<Kept extends Ledger>(before: Kept, from: SeatId, into: SeatId): Kept {
  const ledger = before.results.at(-1)?.ranked.includes(from) ? giveUpProgress(before) : before
  const renamed = (seat: SeatId): SeatId => (seat === from ? into : seat)
  return {
    ...ledger,
    earlier: mergeScores(ledger.earlier, from, into, sum),
    earlierFeats: Object.fromEntries(
      Object.entries(ledger.earlierFeats).map(([id, all]) => [id, mergeFeats(all, from, into)]),
    ),
    results: ledger.results.map((result) => ({
      ...result,
      rounds: result.rounds.map((scores) => mergeScores(scores, from, into)),
      ranked: [...new Set(result.ranked.map(renamed))],
      feats: mergeFeats(result.feats, from, into),
    })),
    byHand: mergeScores(ledger.byHand, from, into, sum),
    rulings: ledger.rulings.map((one) =>
      one.is === 'point' ? { ...one, seat: renamed(one.seat) } : one,
    ),
  }
}

/** The evening as it would be if one seat had played all that these two did. */
export function mergeInEvening(evening: Evening, from: SeatId, into: SeatId): Evening {
  return {
    ...mergeInLedger(evening, from, into),
    cleared: evening.cleared && mergeInLedger(evening.cleared, from, into),
    before: mergeScores(evening.before, from, into, sum),
  }
}
