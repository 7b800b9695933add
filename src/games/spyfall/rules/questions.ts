import type { Refusal } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { pick } from '../../../engine/random'
import type { ActionOf } from './actions'
import { LOG_EXCHANGES, MINUTE_MS } from './limits'
import { lineFault, tidyLine } from './line'
import { deny, TOO_LATE } from './refusal'
import type { Turn } from './shapes'
import { turnHolder, type Circle, type Step } from './state'

/** Those of `seats` who are at their screens, or all of them if nobody is. */
function preferPresent(seats: readonly SeatId[], step: Step): readonly SeatId[] {
  const present = seats.filter((seat) =>
    step.players.some(({ id, presence }) => id === seat && presence === 'present'),
  )
  return present.length > 0 ? present : seats
}

export function beginQuestions(circle: Circle, step: Step): Circle {
  const asker = pick(step.random, preferPresent(circle.round.players, step))
  return {
    ...circle,
    phase: { is: 'questions', endsAt: step.now + step.settings.minutes * MINUTE_MS },
    turn: { number: 1, asker, from: null, question: null },
  }
}

export function ready(circle: Circle, seat: SeatId): Circle | Refusal {
  const { phase } = circle
  if (phase.is !== 'reveal' || phase.ready.includes(seat)) return TOO_LATE
  return { ...circle, phase: { ...phase, ready: [...phase.ready, seat] } }
}

function openTurn(circle: Circle, number: number): Turn | null {
  return circle.phase.is === 'questions' && circle.turn?.number === number ? circle.turn : null
}

/** Logs the turn's question, if it had one, and gives the next turn to `asker`. */
function passTurn(
  circle: Circle,
  turn: Turn,
  { asker, from }: Pick<Turn, 'asker' | 'from'>,
  answer: string | null = null,
): Circle {
  const next = { number: turn.number + 1, asker, from, question: null }
  if (!turn.question) return { ...circle, turn: next }
  const { to: asked, text: question } = turn.question
  const exchange = { turn: turn.number, asker: turn.asker, asked, question, answer }
  return { ...circle, turn: next, log: [...circle.log, exchange].slice(-LOG_EXCHANGES) }
}

export function ask(
  circle: Circle,
  seat: SeatId,
  action: ActionOf<'ask'>,
  step: Step,
): Circle | Refusal {
  const turn = openTurn(circle, action.turn)
  if (!turn) return TOO_LATE
  if (turn.asker !== seat) return deny('not-your-turn')
  if (turn.question) return TOO_LATE
  const { to } = action
  if (to === seat || !circle.round.players.includes(to)) return deny('not-another-player')
  if (step.settings.questions === 'spoken') return passTurn(circle, turn, { asker: to, from: seat })
  const text = tidyLine(action.text ?? '')
  const fault = lineFault(text)
  return fault ? deny(fault) : { ...circle, turn: { ...turn, question: { to, text } } }
}

export function answer(circle: Circle, seat: SeatId, action: ActionOf<'answer'>): Circle | Refusal {
  const turn = openTurn(circle, action.turn)
  if (!turn) return TOO_LATE
  if (turn.question?.to !== seat) return deny('not-your-turn')
  const text = tidyLine(action.text)
  const fault = lineFault(text)
  return fault ? deny(fault) : passTurn(circle, turn, { asker: seat, from: turn.asker }, text)
}

/** The turn goes round the table, to the next player after the one it was waiting for. */
function passOver(circle: Circle, turn: Turn, step: Step): Circle {
  const { dealt, players } = circle.round
  const at = dealt.indexOf(turnHolder(turn))
  const after = [...dealt.slice(at + 1), ...dealt.slice(0, at)]
  const waiting = after.filter((seat) => players.includes(seat))
  const [asker = turn.asker] = preferPresent(waiting, step)
  return passTurn(circle, turn, { asker, from: null })
}

export function skipTurn(circle: Circle, number: number, step: Step): Circle | Refusal {
  const turn = openTurn(circle, number)
  if (!turn) return TOO_LATE
  step.cue('all', { type: 'turn-skipped', seat: turnHolder(turn) })
  return passOver(circle, turn, step)
}

/** Moves the turn on if it waits for a player who is gone. */
export function freeTurn(circle: Circle, gone: SeatId, step: Step): Circle {
  const { turn } = circle
  return turn && turnHolder(turn) === gone ? passOver(circle, turn, step) : circle
}
