import type { SeatId } from '../../../engine/player'
import type { Ending, Result } from './shapes'
import { isSpy, WINNERS, type BySeat, type Circle, type Step } from './state'

export function accusersOf(circle: Circle): SeatId[] {
  const { round, secrets } = circle
  return round.players.filter((seat) => isSpy(circle, secrets.ballots[seat] ?? ''))
}

/** A vote that was cut short was never counted, and stays secret. */
export function countedBallots({ tally, votes, secrets }: Circle): Result['ballots'] {
  if (tally?.vote !== votes) return {}
  const counted = Object.entries(secrets.ballots).filter(
    ([voter, choice]) => voter in tally.counts && (choice === null || choice in tally.counts),
  )
  return Object.fromEntries(counted)
}

function pointsFor(circle: Circle, ending: Ending): BySeat<number> {
  const winners = WINNERS[ending]
  if (winners === null) return {}
  const { players } = circle.round
  const earned = (seat: SeatId): number => {
    if (isSpy(circle, seat)) return winners === 'spies' ? players.length : 0
    if (winners === 'spies') return 0
    return accusersOf(circle).includes(seat) ? 2 : 1
  }
  return Object.fromEntries(players.map((seat) => [seat, earned(seat)]))
}

export function endRound(circle: Circle, ending: Ending, { now, settings }: Step): Circle {
  const { place, cards, guesses, hunches } = circle.secrets
  const phase: Result = {
    ...{ is: 'result', at: now, ending, place, cards, guesses, hunches },
    accusers: WINNERS[ending] === 'others' ? accusersOf(circle) : [],
    ballots: countedBallots(circle),
    points: settings.keepScore ? pointsFor(circle, ending) : {},
  }
  return { ...circle, phase }
}
