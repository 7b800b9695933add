import type { Refusal } from '../../../engine/game'
import type { ActionOf, SteeringAction } from './actions'
import { mapCircles, withCircle } from './circles'
import { endRound } from './ending'
import { closeGuess } from './guess'
import { skipTurn } from './questions'
import { deny, TOO_LATE } from './refusal'
import { nextRound, redeal } from './rounds'
import { isOver, type Circle, type State, type Step } from './state'
import { addTime, begin, isDealing } from './time'
import { callVote, closeVote } from './vote'

type ForCircle = ActionOf<'skipTurn' | 'openVote' | 'closeVote' | 'closeGuess'>

function steerCircle(circle: Circle, action: ForCircle, step: Step): Circle | Refusal {
  const { phase, votes, round } = circle
  switch (action.type) {
    case 'skipTurn':
      return skipTurn(circle, action.turn, step)
    case 'openVote':
      if (!step.settings.showOfHands) return deny('rule-off')
      return step.paused ? deny('paused') : callVote(circle, null, action.votes, step)
    case 'closeVote': {
      const { vote, accused } = action
      if (phase.is !== 'vote' || vote !== votes) return TOO_LATE
      if (accused !== undefined && !round.players.includes(accused))
        return deny('not-another-player')
      return closeVote(circle, phase, step, accused)
    }
    case 'closeGuess':
      return phase.is === 'guess' ? closeGuess(circle, step) : TOO_LATE
  }
}

export function steer(state: State, action: SteeringAction, step: Step): State | Refusal {
  switch (action.type) {
    case 'begin':
      return isDealing(state) ? begin(state, step) : TOO_LATE
    case 'addTime':
      return addTime(state, action.seconds, step)
    case 'endRound':
      if (state.circles.every(isOver)) return TOO_LATE
      return mapCircles(state, (one) => (isOver(one) ? one : endRound(one, 'ended-by-host', step)))
    case 'nextRound':
      return nextRound(state, action.without, step)
    case 'sendCards':
    case 'dropCodes':
      return redeal(state, action.type === 'sendCards', step)
    default: {
      const circle = state.circles[action.circle ?? 0]
      return circle ? withCircle(state, circle, steerCircle(circle, action, step)) : TOO_LATE
    }
  }
}
