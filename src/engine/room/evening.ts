import {
  addScores,
  mergeScores,
  type Game,
  type Progress,
  type Scores,
  type Standings,
} from '../game'
import type { SeatId } from '../player'

const MAX_RESULTS = 50

/** One match. It is kept as it was played, since two of its seats may turn out to be one person. */
export interface Result {
  /** Their sums rank the players. */
  readonly rounds: readonly Scores[]
  /** Those whom it is worth a point to finish above. */
  readonly ranked: readonly SeatId[]
  /** The game that adds to this match, if it is the next to be started. */
  readonly openTo: string | null
  /** Where a match stood when its host was lost. */
  readonly progress?: Progress
}

export interface Evening {
  /** The points from matches that are no longer kept. */
  readonly earlier: Scores
  readonly results: readonly Result[]
}

export const NEW_EVENING: Evening = { earlier: {}, results: [] }

function placesAsScores(standings: Standings): Scores {
  const scores = standings.flatMap((tied, place) =>
    tied.map((seat) => [seat, standings.length - 1 - place] as const),
  )
  return Object.fromEntries(scores)
}

export function resultOf(game: Game, state: unknown): Result {
  const standings = game.standings(state)
  return {
    rounds: game.rounds?.(state) ?? [placesAsScores(standings)],
    ranked: standings.flat(),
    openTo: game.rounds ? game.id : null,
  }
}

/** A point for every player whom they finished above. */
function pointsOf({ rounds, ranked }: Result): Scores {
  const totals = addScores(rounds)
  const points = Object.entries(totals).map(
    ([seat, total]) =>
      [seat, ranked.filter((other) => (totals[other] ?? 0) < total).length] as const,
  )
  return Object.fromEntries(points)
}

export function eveningPoints({ earlier, results }: Evening): Scores {
  return addScores([earlier, ...results.map(pointsOf)])
}

/** Those who have won anything at all, in a round or on the table. */
export function scorers({ earlier, results }: Evening): Set<SeatId> {
  const totals = addScores([earlier, ...results.flatMap(({ rounds }) => rounds)])
  return new Set(Object.keys(totals).filter((seat) => totals[seat] !== 0))
}

/** What a match of this game would carry on from. */
export function openResult({ results }: Evening, game: string | undefined): Result | undefined {
  const last = results.at(-1)
  return last?.openTo === game ? last : undefined
}

function closeLast(evening: Evening, { rounds, ranked }: Result): Evening {
  return {
    ...evening,
    results: [...evening.results.slice(0, -1), { rounds, ranked, openTo: null }],
  }
}

/** A match that was cut short will not be carried on, and counts as it stood. */
export function giveUpProgress(evening: Evening): Evening {
  const last = evening.results.at(-1)
  return last?.progress ? closeLast(evening, last) : evening
}

/** A match of this game has begun, so one of any other is over. */
export function closeOthers(evening: Evening, game: string): Evening {
  const last = evening.results.at(-1)
  return last?.openTo && last.openTo !== game ? closeLast(evening, last) : evening
}

/** A result takes the place of the one that it carried on from. */
export function withResult(evening: Evening, result: Result): Evening {
  if (Object.keys(addScores(result.rounds)).length === 0) return evening
  const all = [...evening.results.filter(({ openTo }) => openTo === null), result]
  return {
    earlier: eveningPoints({ ...evening, results: all.slice(0, -MAX_RESULTS) }),
    results: all.slice(-MAX_RESULTS),
  }
}

/** The evening as it would be if one seat had played all that these two did. */
export function mergeInEvening(evening: Evening, from: SeatId, into: SeatId): Evening {
  const isNamed = evening.results.at(-1)?.ranked.includes(from)
  const { earlier, results } = isNamed ? giveUpProgress(evening) : evening
  return {
    earlier: mergeScores(earlier, from, into, (one, other) => one + other),
    results: results.map(({ rounds, ranked, ...rest }) => ({
      ...rest,
      rounds: rounds.map((scores) => mergeScores(scores, from, into)),
      ranked: [...new Set(ranked.map((seat) => (seat === from ? into : seat)))],
    })),
  }
}
