import type { Refusal } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { pick } from '../../../engine/random'
import type { ActionOf } from './actions'
import { LOG_EXCHANGES, MINUTE_MS } from './limits'
import { lineFault, tidyLine } from './line'
import { deny, TOO_LATE } from './refusal'
import type { Turn } from './shapes'
import { awaitedPlayers, turnHolder, type State, type Step } from './state'

/** Those of `seats` who are at their screens, or all of them if nobody is. */
function preferPresent(seats: readonly SeatId[], step: Step): readonly SeatId[] {
  const present = seats.filter((seat) =>
    step.players.some(({ id, presence }) => id === seat && presence === 'present'),
  )
  return present.length > 0 ? present : seats
}

export function beginQuestions(state: State, step: Step): State {
  const asker = pick(step.random, preferPresent(state.round.players, step))
  return {
    ...state,
    phase: { is: 'questions', endsAt: step.now + state.options.minutes * MINUTE_MS },
    turn: { number: 1, asker, from: null, question: null },
  }
}

export function beginIfAllReady(state: State, step: Step): State {
  const all = state.phase.is === 'reveal' && awaitedPlayers(state).length === 0
  return all ? beginQuestions(state, step) : state
}

export function ready(state: State, seat: SeatId, step: Step): State | Refusal {
  const { phase } = state
  if (phase.is !== 'reveal' || phase.ready.includes(seat)) return TOO_LATE
  return beginIfAllReady({ ...state, phase: { ...phase, ready: [...phase.ready, seat] } }, step)
}

function openTurn(state: State, number: number): Turn | null {
  return state.phase.is === 'questions' && state.turn?.number === number ? state.turn : null
}

/** Logs the turn's question, if it had one, and gives the next turn to `asker`. */
function passTurn(
  state: State,
  turn: Turn,
  { asker, from }: Pick<Turn, 'asker' | 'from'>,
  answer: string | null = null,
): State {
  const next = { number: turn.number + 1, asker, from, question: null }
  if (!turn.question) return { ...state, turn: next }
  const { to: asked, text: question } = turn.question
  const exchange = { turn: turn.number, asker: turn.asker, asked, question, answer }
  return { ...state, turn: next, log: [...state.log, exchange].slice(-LOG_EXCHANGES) }
}

export function ask(state: State, seat: SeatId, action: ActionOf<'ask'>): State | Refusal {
  const turn = openTurn(state, action.turn)
  if (!turn) return TOO_LATE
  if (turn.asker !== seat) return deny('not-your-turn')
  if (turn.question) return TOO_LATE
  const { to } = action
  if (to === seat || !state.round.players.includes(to)) return deny('not-another-player')
  if (state.options.questions === 'spoken') return passTurn(state, turn, { asker: to, from: seat })
  const text = tidyLine(action.text ?? '')
  const fault = lineFault(text)
  return fault ? deny(fault) : { ...state, turn: { ...turn, question: { to, text } } }
}

export function answer(state: State, seat: SeatId, action: ActionOf<'answer'>): State | Refusal {
  const turn = openTurn(state, action.turn)
  if (!turn) return TOO_LATE
  if (turn.question?.to !== seat) return deny('not-your-turn')
  const text = tidyLine(action.text)
  const fault = lineFault(text)
  return fault ? deny(fault) : passTurn(state, turn, { asker: seat, from: turn.asker }, text)
}

/** The turn goes round the table, to the next player after the one it was waiting for. */
function passOver(state: State, turn: Turn, step: Step): State {
  const { dealt, players } = state.round
  const at = dealt.indexOf(turnHolder(turn))
  const after = [...dealt.slice(at + 1), ...dealt.slice(0, at)]
  const waiting = after.filter((seat) => players.includes(seat))
  const [asker = turn.asker] = preferPresent(waiting, step)
  return passTurn(state, turn, { asker, from: null })
}

export function skipTurn(state: State, number: number, step: Step): State | Refusal {
  const turn = openTurn(state, number)
  if (!turn) return TOO_LATE
  step.cue('all', { type: 'turn-skipped', seat: turnHolder(turn) })
  return passOver(state, turn, step)
}

/** Moves the turn on if it waits for a player who is gone. */
export function freeTurn(state: State, gone: SeatId, step: Step): State {
  const { turn } = state
  return turn && turnHolder(turn) === gone ? passOver(state, turn, step) : state
}
