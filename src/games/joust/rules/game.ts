import { NOT_STEERING, Refusal, refuse, STALE, type Game, type Who } from '../../../engine/game'
import { COUNTDOWN_MS } from '../../kit/rules/ready'
import { ActionSchema, type Action } from './actions'
import { leave } from './death'
import { fighterAt } from './fighter'
import {
  begin,
  dealReadyIntoTeams,
  eligibleSeats,
  gather,
  newEntrant,
  obstacle,
  stillEligible,
  withEntrant,
} from './gathering'
import { INFO } from './info'
import { merge } from './merge'
import { migrate } from './migrate'
import { MODES } from './modes/list'
import { actInRound, settle } from './play'
import { playedSoFar, progress } from './progress'
import { deckOf } from './roles/deal'
import { advanceRound, reschedule } from './round'
import { AWARDS, standings } from './score'
import { SettingsSchema, type Settings } from './settings'
import type { Cue, JoustView } from './shapes'
import type { Entrant, JoustContext, State } from './state'
import { allInOneTeam, dealTeams } from './teams'
import { view } from './view'

/** What a phone's word changes about its entrant. */
const SAID: Partial<Record<Action['type'], Partial<Entrant>>> = {
  ready: { status: 'ready', hidden: false },
  watch: { status: 'watching' },
  away: { hidden: true },
  back: { hidden: false },
}

function actWhileGathering(
  state: State,
  entrants: readonly Entrant[],
  { seat, steers }: Who,
  { type }: Action,
  context: JoustContext,
): State | Refusal {
  if (type === 'begin' || type === 'finish' || type === 'dealTeams') {
    if (!steers) return refuse(NOT_STEERING)
    if (type === 'finish') return { ...state, stage: { phase: 'over' } }
    const eligible = stillEligible(entrants, context)
    const problem = obstacle(eligible, state.teams)
    if (type === 'dealTeams') {
      return problem === 'one-team' ? dealReadyIntoTeams(state, eligible, context) : refuse(STALE)
    }
    return problem === null ? begin(state, eligible, context) : refuse(problem)
  }
  const said = SAID[type]
  if (!said) return refuse(STALE)
  if (seat === null) return refuse('not-playing')
  if (type === 'ready' && !eligibleSeats(context).includes(seat)) return refuse('not-playing')
  return gather(state, withEntrant(entrants, seat, said), context)
}

export const joust: Game<Settings, State, Action, JoustView, Cue, Settings> = {
  ...INFO,
  migrate,
  resumeDelayMs: COUNTDOWN_MS,
  settings: SettingsSchema,
  actions: ActionSchema,
  setup: (settings) => settings,

  start(players, context, _rounds, carried) {
    const seats = players.map(({ id }) => id)
    const { settings } = context
    const played = playedSoFar(carried)
    const teams = dealTeams(seats, settings.teams, { ...settings.lineup, ...played.playedFor })
    if (!played.last && allInOneTeam(seats, teams)) return refuse('one-team')
    if (MODES[settings.gameMode].dealsRoles && deckOf(settings).length === 0)
      return refuse('no-roles')
    const entrants = seats.map((seat) => newEntrant(seat))
    const stage = { phase: 'ready', entrants, beginsAt: null } as const
    return gather({ ...played, stage, teams }, entrants, context)
  },

  act(state, who, action, context) {
    const { stage } = state
    if (stage.phase === 'over') return refuse(STALE)
    if (action.type !== 'move' && action.round !== state.number) return refuse(STALE)
    if (stage.phase === 'ready') {
      return actWhileGathering(state, stage.entrants, who, action, context)
    }
    const fighter = fighterAt(stage.round, who.seat)
    if (!fighter) return refuse(STALE)
    const round = actInRound(stage.round, fighter, action, context)
    if (round instanceof Refusal) return round
    return { ...state, stage: { ...stage, round: reschedule(round, fighter.seat, context.now) } }
  },

  isStream: (action) => action.type === 'move',
  nextDeadline: ({ stage }) =>
    stage.phase === 'play' ? stage.round.due : stage.phase === 'ready' ? stage.beginsAt : null,

  advance(state, context) {
    const { stage } = state
    if (stage.phase === 'over') return state
    if (stage.phase === 'ready') return begin(state, stage.entrants, context)
    const round = advanceRound(stage.round, context)
    return (round.settlesAt ?? Infinity) <= context.now
      ? settle(state, round, stage.bench, context)
      : { ...state, stage: { ...stage, round } }
  },

  presence(state, seat, change, context) {
    const { stage } = state
    if (stage.phase === 'ready') {
      const known = stage.entrants.some((entrant) => entrant.seat === seat)
      const arrives = !known && (change === 'joined' || change === 'returned')
      const entrants = arrives ? [...stage.entrants, newEntrant(seat)] : stage.entrants
      return gather(state, entrants, context)
    }
    // In a round the readings show who is there, so only leaving matters.
    if (stage.phase !== 'play' || change !== 'left') return state
    const fighter = fighterAt(stage.round, seat)
    if (!fighter) return state
    return { ...state, stage: { ...stage, round: leave(stage.round, fighter, context) } }
  },

  view,
  merge,
  knowsSecret: ({ stage, briefed }, seat) => stage.phase !== 'over' && briefed.includes(seat),
  isDealtIn({ stage }, seat) {
    if (stage.phase === 'play') return fighterAt(stage.round, seat) !== undefined
    // Someone who has only just arrived is waited for too, but holds nothing of the round yet.
    const entrant = stage.phase === 'ready' && stage.entrants.find((one) => one.seat === seat)
    return entrant ? entrant.status === 'ready' || entrant.role !== null : false
  },
  finished: ({ stage }) => stage.phase === 'over',
  standings,
  feats: (state) => state.feats,
  awards: AWARDS,
  progress,
}
