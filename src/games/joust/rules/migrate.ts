import type { SavedGame } from '../../../engine/game'
import { isFields } from '../../../engine/patch'
import type { SeatId } from '../../../engine/player'
import { newEntrant } from './entrants'
import { withRolesLeftOut } from './oldSettings'
import type { Entrant, Holder, Round, Stage, State, TeamScore } from './state'

type FirstStage =
  | { phase: 'ready'; entrants: Pick<Entrant, 'seat' | 'status' | 'role'>[] }
  | { phase: 'play'; round: Round; watchers: SeatId[] }
  | { phase: 'over' }
type FirstState = Pick<State, 'number' | 'teams' | 'totalPoints' | 'last'> & { stage: FirstStage }
/** Its rounds and entrants too lack the fields that `fromThird` adds. */
type ThirdState = Omit<State, 'mode' | 'drawn' | 'sides' | 'bases'>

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

function fromFirst(first: FirstState): Omit<ThirdState, 'feats'> {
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

/** A Hunter's quarry was not kept with the role. */
function withMarks<One extends Holder>(holders: readonly One[]): One[] {
  const beast = holders.find(({ role }) => role === 'beast')?.seat ?? null
  return holders.map((one) => ({ ...one, mark: one.role === 'beastHunter' ? beast : null }))
}

function roundFrom(round: Round, mode: Round['mode']): Round {
  const deadline = mode === 'death-count' ? round.endsAt : null
  const added = { covert: false, turn: null, readings: 0, motion: 0, kept: null }
  return {
    ...round,
    ...{ mode, own: null, dealtAgain: false, deadline },
    decided: deadline === null && round.endsAt !== null,
    fighters: withMarks(round.fighters).map((one) => ({ ...one, ...added, forfeit: one.gone })),
  }
}

function fromThird({ stage, last, ...third }: ThirdState, settings: unknown): State {
  const chosen = isFields(settings) && settings.gameMode
  const mode = chosen === 'classic' || chosen === 'roles' ? chosen : 'death-count'
  const scores = (last?.scores ?? []).map((score) => {
    return { ...score, team: third.playedFor[score.seat] ?? null, part: null, tally: null }
  })
  const state: State = {
    ...third,
    ...{ stage, mode, drawn: [mode], sides: null, bases: [] },
    last: last && { ...last, mode, scores },
  }
  if (stage.phase === 'over') return state
  if (stage.phase === 'ready') {
    return { ...state, stage: { ...stage, entrants: withMarks(stage.entrants) } }
  }
  const [round, bench] = [roundFrom(stage.round, mode), withMarks(stage.bench)]
  return { ...state, stage: { ...stage, round, bench } }
}

export function migrate(saved: SavedGame, version: number): SavedGame {
  const settings = withRolesLeftOut(saved.settings)
  if (saved.state === null) return { settings, state: null }
  // The room tries the result on every viewer before it uses it.
  const second = version === 1 ? fromFirst(saved.state as FirstState) : saved.state
  // Version 2 kept nothing for awards.
  const third = { feats: {}, ...(second as Omit<ThirdState, 'feats'>) }
  return { settings, state: fromThird(third, settings) }
}
