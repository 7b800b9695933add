import type { Refusal } from '../../../engine/game'
import { closeGuess, openGuess } from './guess'
import { MAX_CLOCK_MS } from './limits'
import { deny, TOO_LATE } from './refusal'
import type { State, Step } from './state'

export function nextDeadline({ phase }: State): number | null {
  if (phase.is === 'reveal' || phase.is === 'result') return null
  return phase.is === 'vote' && phase.timeUp ? null : phase.endsAt
}

export function advance(state: State, step: Step): State {
  const { phase } = state
  if (phase.is === 'guess') return closeGuess(state, step)
  step.cue('all', { type: 'time-up' })
  if (phase.is === 'vote') return { ...state, phase: { ...phase, timeUp: true } }
  return openGuess(state, 'time-up', step)
}

export function addTime(state: State, seconds: number, step: Step): State | Refusal {
  const { phase } = state
  if (!state.options.addTime) return deny('rule-off')
  if (phase.is !== 'questions' && phase.is !== 'vote') return TOO_LATE
  const endsAt = Math.max(phase.endsAt, step.now) + seconds * 1000
  if (endsAt - step.now >= MAX_CLOCK_MS) return deny('clock-full')
  step.cue('all', { type: 'time-added', seconds })
  return {
    ...state,
    phase: phase.is === 'vote' ? { ...phase, endsAt, timeUp: false } : { ...phase, endsAt },
  }
}
