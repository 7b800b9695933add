// All circles share one clock. Only a guess has a time of its own.
import type { Refusal } from '../../../engine/game'
import { mapCircles } from './circles'
import { closeGuess, openGuess } from './guess'
import { MAX_CLOCK_MS } from './limits'
import { beginQuestions } from './questions'
import { deny, TOO_LATE } from './refusal'
import { awaitedPlayers, type Circle, type State, type Step } from './state'

function deadlineOf({ phase }: Circle): number {
  if (phase.is === 'reveal' || phase.is === 'result') return Infinity
  return phase.is === 'vote' && phase.timeUp ? Infinity : phase.endsAt
}

export function nextDeadline({ circles }: State): number | null {
  const deadline = Math.min(...circles.map(deadlineOf))
  return deadline === Infinity ? null : deadline
}

export function advance(state: State, step: Step): State {
  const due = state.circles.filter((circle) => deadlineOf(circle) <= step.now)
  if (due.some(({ phase }) => phase.is !== 'guess')) step.cue('all', { type: 'time-up' })
  return mapCircles(state, (circle) => {
    const { phase } = circle
    if (!due.includes(circle)) return circle
    if (phase.is === 'guess') return closeGuess(circle, step)
    if (phase.is === 'vote') return { ...circle, phase: { ...phase, timeUp: true } }
    return openGuess(circle, 'time-up', step)
  })
}

export function isDealing({ circles }: State): boolean {
  return circles.some(({ phase }) => phase.is === 'reveal')
}

export function begin(state: State, step: Step): State {
  return mapCircles(state, (circle) =>
    circle.phase.is === 'reveal' ? beginQuestions(circle, step) : circle,
  )
}

export function beginIfAllReady(state: State, step: Step): State {
  const all = isDealing(state) && state.circles.every((one) => awaitedPlayers(one).length === 0)
  return all ? begin(state, step) : state
}

export function addTime(state: State, seconds: number, step: Step): State | Refusal {
  if (!state.options.addTime) return deny('rule-off')
  const [end] = state.circles.flatMap(({ phase }) =>
    phase.is === 'questions' || phase.is === 'vote' ? phase.endsAt : [],
  )
  if (end === undefined) return TOO_LATE
  const endsAt = Math.max(end, step.now) + seconds * 1000
  if (endsAt - step.now >= MAX_CLOCK_MS) return deny('clock-full')
  step.cue('all', { type: 'time-added', seconds })
  return mapCircles(state, (circle) => {
    const { phase } = circle
    if (phase.is === 'vote') return { ...circle, phase: { ...phase, endsAt, timeUp: false } }
    return phase.is === 'questions' ? { ...circle, phase: { ...phase, endsAt } } : circle
  })
}
