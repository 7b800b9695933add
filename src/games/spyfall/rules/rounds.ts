import * as v from 'valibot'
import type { Refusal, Scores } from '../../../engine/game'
import { dealable, type Player, type SeatId } from '../../../engine/player'
import { featsAfter } from './awards'
import { deal, scoresOf } from './deal'
import { DEAL_RULES, PLAYERS, RECENT_LOCATIONS } from './limits'
import { deny, TOO_LATE } from './refusal'
import { optionsOf, RecentSchema } from './settings'
import type { Ending } from './shapes'
import { isSpy, WINNERS, type BySeat, type State, type Step } from './state'

export function firstRound(
  players: readonly Player[],
  step: Step,
  played: readonly Scores[],
): State | Refusal {
  if (players.length < PLAYERS.min) return deny('too-few-players')
  const { settings } = step
  const places = settings.locations.map(({ name, icon }) => ({ name, icon: icon ?? null }))
  const recent = (v.is(RecentSchema, step.memory) ? step.memory : settings.recent)
    .map((name) => places.findIndex((place) => place.name === name))
    .filter((place) => place >= 0)
  const seats = players.map(({ id }) => id)
  return deal(
    { places, options: optionsOf(settings), recent, played, decided: played.length, feats: {} },
    played.length + 1,
    seats,
    step,
  )
}

export function nextRound(state: State, without: readonly SeatId[], step: Step): State | Refusal {
  if (state.phase.is !== 'result') return TOO_LATE
  const seats = dealable(step.players, DEAL_RULES, without).map(({ id }) => id)
  return seats.length < PLAYERS.min ? deny('too-few-players') : dealAgain(state, seats, step)
}

function recentAfter({ recent, secrets }: State): number[] {
  return [...recent, secrets.place].slice(-RECENT_LOCATIONS)
}

/** For a match that is over. A round that it cut short keeps its location secret. */
export function recentNames(state: State): string[] {
  const recent = state.phase.is === 'result' ? recentAfter(state) : state.recent
  return recent.flatMap((place) => state.places[place]?.name ?? [])
}

export function dealAgain(state: State, seats: SeatId[], step: Step): State {
  return deal({ ...state, recent: recentAfter(state) }, state.round.number + 1, seats, step)
}

export function accusersOf(state: State): SeatId[] {
  const { round, secrets } = state
  return round.players.filter((seat) => isSpy(state, secrets.ballots[seat] ?? ''))
}

function pointsFor(state: State, ending: Ending): BySeat<number> {
  const winners = WINNERS[ending]
  if (winners === null || !state.options.keepScore) return {}
  const { players } = state.round
  const earned = (seat: SeatId): number => {
    if (isSpy(state, seat)) return winners === 'spies' ? players.length : 0
    if (winners === 'spies') return 0
    return accusersOf(state).includes(seat) ? 2 : 1
  }
  return Object.fromEntries(players.map((seat) => [seat, earned(seat)]))
}

export function endRound(state: State, ending: Ending, step: Step): State {
  const points = pointsFor(state, ending)
  const played = Object.keys(points).length > 0 ? [...state.played, points] : state.played
  const scores = scoresOf(played, (seat) => seat in state.scores || seat in points)
  // A vote that was cut short was never counted, and stays secret.
  const accusers = WINNERS[ending] === 'others' ? accusersOf(state) : []
  const { place, cards, guesses } = state.secrets
  const phase = {
    is: 'result',
    at: step.now,
    ending,
    place,
    cards,
    guesses,
    accusers,
    points,
  } as const
  if (WINNERS[ending] === null) return { ...state, played, scores, phase }
  const feats = featsAfter(state, WINNERS[ending] === 'spies', accusers)
  return { ...state, played, scores, phase, feats, decided: state.decided + 1 }
}
