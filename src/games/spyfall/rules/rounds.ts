import type { Refusal } from '../../../engine/game'
import { dealable, type Player, type SeatId } from '../../../engine/player'
import { deal } from './deal'
import { DEAL_RULES, PLAYERS, RECENT_LOCATIONS } from './limits'
import { deny, TOO_LATE } from './refusal'
import { optionsOf } from './settings'
import type { Ending } from './shapes'
import { isSpy, WINNERS, type BySeat, type State, type Step } from './state'

export function firstRound(players: readonly Player[], step: Step): State | Refusal {
  if (players.length < PLAYERS.min) return deny('too-few-players')
  const { settings } = step
  const places = settings.locations.map(({ name, icon }) => ({ name, icon: icon ?? null }))
  const recent = settings.recent
    .map((name) => places.findIndex((place) => place.name === name))
    .filter((place) => place >= 0)
  const seats = players.map(({ id }) => id)
  return deal({ places, options: optionsOf(settings), recent, scores: {} }, 1, seats, step)
}

export function nextRound(state: State, without: readonly SeatId[], step: Step): State | Refusal {
  if (state.phase.is !== 'result') return TOO_LATE
  const seats = dealable(step.players, DEAL_RULES, without).map(({ id }) => id)
  if (seats.length < PLAYERS.min) return deny('too-few-players')
  const recent = [...state.recent, state.secrets.place].slice(-RECENT_LOCATIONS)
  return deal({ ...state, recent }, state.round.number + 1, seats, step)
}

function pointsFor(state: State, ending: Ending): BySeat<number> {
  const winners = WINNERS[ending]
  if (winners === null || !state.options.keepScore) return {}
  const { players } = state.round
  const earned = (seat: SeatId): number => {
    if (isSpy(state, seat)) return winners === 'spies' ? players.length : 0
    if (winners === 'spies') return 0
    const suspect = state.secrets.ballots[seat]
    return suspect && isSpy(state, suspect) ? 2 : 1
  }
  return Object.fromEntries(players.map((seat) => [seat, earned(seat)]))
}

export function endRound(state: State, ending: Ending, step: Step): State {
  const points = pointsFor(state, ending)
  const scores = { ...state.scores }
  for (const [seat, won] of Object.entries(points)) scores[seat] = (scores[seat] ?? 0) + won
  const { place, cards, guesses } = state.secrets
  const phase = { is: 'result', at: step.now, ending, place, cards, guesses, points } as const
  return { ...state, scores, phase }
}
