import { Refusal, refuse, STALE, type Game } from '../../../engine/game'
import { COUNTDOWN_MS } from '../../kit/rules/ready'
import { ActionSchema, type Action } from './actions'
import { actAtBase, baseOf, basesDue, cutOffSilent } from './bases'
import { leave } from './death'
import { drawMode, problemOf } from './drawing'
import { newEntrant } from './entrants'
import { fighterAt } from './fighter'
import { begin, gather } from './gathering'
import { INFO } from './info'
import { merge } from './merge'
import { migrate } from './migrate'
import { chosenTeams, OFFERS, teamsLast } from './modes/list'
import { actInRound, settle } from './play'
import { playedSoFar, progress } from './progress'
import { actWhileGathering } from './readying'
import { advanceRound, reschedule } from './round'
import { AWARDS, standings } from './score'
import { SettingsSchema, type Settings } from './settings'
import type { Cue, JoustView } from './shapes'
import type { JoustContext, State } from './state'
import { allInOneTeam, dealTeams } from './teams'
import { view } from './view'

function stageDue({ stage }: State): number {
  if (stage.phase === 'play') return stage.round.due
  return stage.phase === 'ready' ? (stage.beginsAt ?? Infinity) : Infinity
}

/** A base that comes back or is cut off can let a round begin, or stop it from beginning. */
function regather(state: State, context: JoustContext): State {
  return state.stage.phase === 'ready' ? gather(state, state.stage.entrants, context) : state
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
    const count = teamsLast(settings) ? chosenTeams(OFFERS[settings.gameMode], settings) : 0
    const teams = dealTeams(seats, count, { ...settings.lineup, ...played.playedFor })
    if (!played.last && allInOneTeam(seats, teams)) return refuse('one-team')
    const mode = drawMode({ drawn: [], bases: [] }, seats.length, context)
    if (mode === null) return refuse(problemOf(settings, seats.length) ?? STALE)
    const entrants = seats.map((seat) => newEntrant(seat))
    const stage = { phase: 'ready', entrants, beginsAt: null } as const
    const dealt = { mode, drawn: [mode], teams, sides: null, briefed: [] }
    return gather({ ...played, ...dealt, stage, bases: [] }, entrants, context)
  },

  act(state, who, action, context) {
    const { stage } = state
    if (stage.phase === 'over') return refuse(STALE)
    if ('round' in action && action.round !== state.number) return refuse(STALE)
    if (action.type === 'beat' || action.type === 'take' || action.type === 'reach') {
      const next = actAtBase(state, who, action, context)
      const isBack = state.bases[baseOf(state, who)]?.cutOff
      return isBack && !(next instanceof Refusal) ? regather(next, context) : next
    }
    if (stage.phase === 'ready') {
      return actWhileGathering(state, stage.entrants, who, action, context)
    }
    const fighter = fighterAt(stage.round, who.seat)
    if (!fighter) return refuse(STALE)
    const round = actInRound(stage.round, fighter, action, context)
    if (round instanceof Refusal) return round
    return { ...state, stage: { ...stage, round: reschedule(round, fighter.seat, context.now) } }
  },

  isStream: (action) => action.type === 'move' || action.type === 'beat',
  nextDeadline(state) {
    const due = Math.min(stageDue(state), basesDue(state.bases))
    return due === Infinity || state.stage.phase === 'over' ? null : due
  },

  advance(state, context) {
    const { stage } = state
    if (basesDue(state.bases) <= context.now) {
      return regather({ ...state, bases: cutOffSilent(state.bases, context.now) }, context)
    }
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
  isDealtIn({ stage, sides }, seat) {
    if (stage.phase === 'play') return fighterAt(stage.round, seat) !== undefined
    // Someone who has only just arrived is waited for too, but holds nothing of the round yet.
    const entrant = stage.phase === 'ready' && stage.entrants.find((one) => one.seat === seat)
    const hasSide = sides?.among.some((one) => one.seat === seat) ?? false
    return entrant ? entrant.status === 'ready' || entrant.role !== null || hasSide : false
  },
  finished: ({ stage }) => stage.phase === 'over',
  standings,
  feats: (state) => state.feats,
  awards: AWARDS,
  progress,
}
