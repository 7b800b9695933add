import type { SavedGame } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { newEntrant } from './gathering'
import type { Entrant, Round, Stage, State, TeamScore } from './state'

type FirstStage =
  | { phase: 'ready'; entrants: Pick<Entrant, 'seat' | 'status' | 'role'>[] }
  | { phase: 'play'; round: Round; watchers: SeatId[] }
  | { phase: 'over' }
type FirstState = Pick<State, 'number' | 'teams' | 'totalPoints' | 'last'> & { stage: FirstStage }

function stageFrom(stage: FirstStage): Stage {
  if (stage.phase === 'over') return stage
  if (stage.phase === 'ready') {
    const entrants = stage.entrants.map((each) => newEntrant(each.seat, each))
    return { phase: 'ready', entrants, beginsAt: null }
  }
  const bench = stage.watchers.map((seat) => newEntrant(seat, { status: 'watching' }))
  return { phase: 'play', round: stage.round, bench }
}

/** Version 1 added up the members' points. Each round so far counts as won in that order. */
function teamTotalsFrom({ teams, totalPoints, last }: FirstState): State['teamTotals'] {
  const sums = new Map<number, number>()
  for (const [seat, points] of Object.entries(totalPoints)) {
    const team = teams[seat]
    if (team !== undefined) sums.set(team, (sums.get(team) ?? 0) + points)
  }
  const totals = [...sums].map(([team, memberPoints]): [number, TeamScore] => {
    const beaten = [...sums.values()].filter((other) => other < memberPoints).length
    return [team, { points: beaten * (last?.number ?? 0), memberPoints }]
  })
  return Object.fromEntries(totals)
}

function fromFirst(first: FirstState): Omit<State, 'feats'> {
  const stage = stageFrom(first.stage)
  const holders =
    stage.phase === 'over' ? [] : stage.phase === 'play' ? stage.round.fighters : stage.entrants
  return {
    ...first,
    stage,
    briefed: holders.filter(({ role }) => role !== null).map(({ seat }) => seat),
    totalDeaths: Object.fromEntries(
      first.last?.scores.map(({ seat, deaths }) => [seat, deaths]) ?? [],
    ),
    playedFor: first.teams,
    teamTotals: teamTotalsFrom(first),
  }
}

export function migrate(saved: SavedGame, version: number): SavedGame {
  // The room tries the result on every viewer before it uses it.
  const old = saved.state as FirstState | null
  if (old === null) return saved
  // Version 2 kept nothing for awards.
  return { ...saved, state: { ...(version === 1 ? fromFirst(old) : old), feats: {} } }
}
