// How what happens in each circle adds up to the match.
import { addScores, Refusal, type Scores } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { featsAfter } from './awards'
import type { Result } from './shapes'
import { isOver, WINNERS, type Circle, type State } from './state'

export function scoresOf(played: readonly Scores[], isShown: (seat: SeatId) => boolean): Scores {
  return Object.fromEntries(Object.entries(addScores(played)).filter(([seat]) => isShown(seat)))
}

function resultsOf(circles: readonly Circle[]): Result[] {
  return circles.flatMap(({ phase }) => (phase.is === 'result' ? phase : []))
}

const hasPoints = ({ points }: Result): boolean => Object.keys(points).length > 0

/** Changes each circle, and scores those that have finished by it. */
export function mapCircles(state: State, change: (circle: Circle) => Circle): State {
  const [first, ...rest] = state.circles
  const circles = [change(first), ...rest.map(change)] as const
  if (circles.every((circle, at) => circle === state.circles[at])) return state
  const ended = circles.filter((one, at) => isOver(one) && state.circles[at]?.phase.is !== 'result')
  if (ended.length === 0) return { ...state, circles }

  const results = resultsOf(circles)
  const isEntered = resultsOf(state.circles).some(hasPoints)
  const earlier = isEntered ? state.played.slice(0, -1) : state.played
  const won = resultsOf(ended).map((result) => result.points)
  const points = addScores([...state.played.slice(earlier.length), ...won])
  const played = results.some(hasPoints) ? [...earlier, points] : earlier
  const isDecided = circles.every(isOver) && results.some(({ ending }) => WINNERS[ending] !== null)
  return {
    ...state,
    ...{ circles, played },
    scores: scoresOf(played, (seat) => seat in state.scores || seat in points),
    feats: ended.reduce(featsAfter, state.feats),
    decided: state.decided + Number(isDecided),
  }
}

export function withCircle(state: State, before: Circle, after: Circle | Refusal): State | Refusal {
  return after instanceof Refusal
    ? after
    : mapCircles(state, (one) => (one === before ? after : one))
}
