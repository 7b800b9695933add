import { rankByScore, type Game, type Refusal } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { leave } from './absence'
import {
  ActionSchema,
  isSteeringAction,
  type Action,
  type SteeringAction,
  type PlayerAction,
} from './actions'
import { AWARDS } from './awards'
import { closeGuess, guess, guessEarly } from './guess'
import { DEAL_RULES } from './limits'
import { knowsSecret, merge } from './merge'
import { migrate } from './migrate'
import { answer, ask, beginQuestions, ready, skipTurn } from './questions'
import { deny, TOO_LATE } from './refusal'
import { endRound, firstRound, nextRound, recentNames } from './rounds'
import { SettingsSchema, setupOf, type Settings, type Setup } from './settings'
import type { Cue, View } from './shapes'
import type { State, Step } from './state'
import { addTime, advance, nextDeadline } from './time'
import { viewOf } from './view'
import { callVote, castVote, closeVote } from './vote'

function steer(state: State, action: SteeringAction, step: Step): State | Refusal {
  const { phase } = state
  switch (action.type) {
    case 'begin':
      return phase.is === 'reveal' ? beginQuestions(state, step) : TOO_LATE
    case 'skipTurn':
      return skipTurn(state, action.turn, step)
    case 'addTime':
      return addTime(state, action.seconds, step)
    case 'closeVote':
      if (phase.is !== 'vote' || action.vote !== state.votes) return TOO_LATE
      return closeVote(state, phase, step)
    case 'closeGuess':
      return phase.is === 'guess' ? closeGuess(state, step) : TOO_LATE
    case 'endRound':
      return phase.is === 'result' ? TOO_LATE : endRound(state, 'ended-by-host', step)
    case 'nextRound':
      return nextRound(state, action.without, step)
  }
}

function actAsPlayer(
  state: State,
  seat: SeatId,
  action: PlayerAction,
  step: Step,
): State | Refusal {
  if (step.paused && action.type !== 'ready') return deny('paused')
  switch (action.type) {
    case 'ready':
      return ready(state, seat, step)
    case 'ask':
      return ask(state, seat, action)
    case 'answer':
      return answer(state, seat, action)
    case 'callVote':
      return callVote(state, seat, action.votes, step)
    case 'vote':
      return castVote(state, seat, action, step)
    case 'guessEarly':
      return guessEarly(state, seat, step)
    case 'guess':
      return guess(state, seat, action.place, step)
  }
}

export const spyfall: Game<Settings, State, Action, View, Cue, Setup> = {
  id: 'spyfall',
  version: 3,
  migrate,
  ...DEAL_RULES,
  settings: SettingsSchema,
  actions: ActionSchema,
  setup: setupOf,
  start: firstRound,
  act(state, { seat, steers }, action, step) {
    if (action.round !== state.round.number) return TOO_LATE
    if (isSteeringAction(action)) return steers ? steer(state, action, step) : deny('not-steering')
    if (seat === null || !state.round.players.includes(seat)) return deny('not-in-round')
    return actAsPlayer(state, seat, action, step)
  },
  nextDeadline,
  advance,
  presence: (state, seat, change, step) => (change === 'left' ? leave(state, seat, step) : state),
  view: viewOf,
  isDealtIn: ({ round }, seat) => round.players.includes(seat),
  knowsSecret,
  merge,
  stretch: ({ round, phase }) => `${round.number} ${phase.is === 'result'}`,
  // A match is the rounds played until the game is changed.
  finished: () => false,
  standings: (state) => rankByScore(state.scores),
  rounds: (state) => state.played,
  decided: (state) => state.decided,
  feats: (state) => state.feats,
  awards: AWARDS,
  memory: recentNames,
}
