import { rankByScore, Refusal, type Game, type Who } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { leave } from './absence'
import { ActionSchema, isSteeringAction, type Action, type PlayerAction } from './actions'
import { AWARDS } from './awards'
import { mapCircles, withCircle } from './circles'
import { guess, guessEarly } from './guess'
import { DEAL_RULES } from './limits'
import { knowsSecret, merge } from './merge'
import { migrate } from './migrate'
import { answer, ask, ready } from './questions'
import { deny, TOO_LATE } from './refusal'
import { firstRound, recentKeys, withoutCode } from './rounds'
import { SettingsSchema, setupOf, type Settings, type Setup } from './settings'
import type { Cue, View } from './shapes'
import {
  circleOf,
  isOver,
  roundNumber,
  takesHunches,
  type Circle,
  type State,
  type Step,
} from './state'
import { steer } from './steer'
import { advance, beginIfAllReady, nextDeadline } from './time'
import { viewOf } from './view'
import { callVote, castVote } from './vote'

function actInCircle(
  circle: Circle,
  seat: SeatId,
  action: Exclude<PlayerAction, { type: 'tookCode' }>,
  step: Step,
): Circle | Refusal {
  if (step.paused && action.type !== 'ready') return deny('paused')
  switch (action.type) {
    case 'ready':
      return ready(circle, seat)
    case 'ask':
      return ask(circle, seat, action, step)
    case 'answer':
      return answer(circle, seat, action)
    case 'callVote':
      return callVote(circle, seat, action.votes, step)
    case 'vote':
      return castVote(circle, seat, action, step)
    case 'guessEarly':
      return guessEarly(circle, seat, step)
    case 'guess':
      return guess(circle, seat, action.place, step)
  }
}

/** A watcher has one for each circle, and can change it. */
function keepHunch(state: State, { seat, id = seat }: Who, suspect: SeatId): State | Refusal {
  const circle = circleOf(state, suspect)
  if (id === null || circleOf(state, id)) return deny('not-watching')
  if (!circle?.round.players.includes(suspect)) return deny('not-another-player')
  if (!takesHunches(circle)) return TOO_LATE
  const hunches = { ...circle.secrets.hunches, [id]: suspect }
  return withCircle(state, circle, { ...circle, secrets: { ...circle.secrets, hunches } })
}

function act(state: State, who: Who, action: Action, step: Step): State | Refusal {
  const { seat, steers } = who
  if (action.round !== undefined && action.round !== roundNumber(state)) return TOO_LATE
  if (isSteeringAction(action)) return steers ? steer(state, action, step) : deny('not-steering')
  if (action.type === 'hunch') return keepHunch(state, who, action.for)
  const circle = circleOf(state, seat)
  if (seat === null || !circle?.round.players.includes(seat)) return deny('not-in-round')
  if (action.type === 'tookCode') return withoutCode(state, seat)
  const next = withCircle(state, circle, actInCircle(circle, seat, action, step))
  return next instanceof Refusal ? next : beginIfAllReady(next, step)
}

export const spyfall: Game<Settings, State, Action, View, Cue, Setup> = {
  id: 'spyfall',
  version: 6,
  migrate,
  ...DEAL_RULES,
  settings: SettingsSchema,
  actions: ActionSchema,
  setup: setupOf,
  start: firstRound,
  act,
  nextDeadline,
  advance,
  presence(state, seat, change, step) {
    if (change !== 'left') return state
    const left = mapCircles(withoutCode(state, seat), (circle) => leave(circle, seat, step))
    return beginIfAllReady(left, step)
  },
  view: viewOf,
  isDealtIn: ({ circles }, seat) => circles.some(({ round }) => round.players.includes(seat)),
  knowsSecret,
  merge,
  stretch: (state) => `${roundNumber(state)} ${state.circles.every(isOver)}`,
  // A match is the rounds played until the game is changed.
  finished: () => false,
  standings: (state) => rankByScore(state.scores),
  rounds: (state) => state.played,
  decided: (state) => state.decided,
  feats: (state) => state.feats,
  awards: AWARDS,
  memory: recentKeys,
}
