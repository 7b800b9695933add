import { addFeats, feat, type Feats, type Merit } from '../../../engine/feats'
import { isSpy, WINNERS, type Circle } from './state'

/** The most successes, and then the fewest tries. */
const mostOften: Merit = ({ sum, count }) => (sum > 0 ? [sum, -count] : null)

export const AWARDS = { spy: mostOften, accuser: mostOften }

/** With a circle's round added, if it was decided. It holds only what the result shows to everyone. */
export function featsAfter(feats: Feats, circle: Circle): Feats {
  const { phase, round, tally } = circle
  if (phase.is !== 'result' || WINNERS[phase.ending] === null) return feats
  const spies = round.players.filter((seat) => isSpy(circle, seat))
  // After a show of hands, nobody knows who pointed where.
  const isByHand = tally !== null && Object.keys(tally.counts).length === 0
  const others = isByHand ? [] : round.players.filter((seat) => !isSpy(circle, seat))
  return addFeats(
    feats,
    feat(
      'spy',
      spies.map((seat) => [seat, Number(WINNERS[phase.ending] === 'spies')]),
    ),
    feat(
      'accuser',
      others.map((seat) => [seat, Number(phase.accusers.includes(seat))]),
    ),
  )
}
