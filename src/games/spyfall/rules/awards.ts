import { addFeats, feat, type Feats, type Merit } from '../../../engine/feats'
import type { SeatId } from '../../../engine/player'
import { isSpy, type State } from './state'

/** The most successes, and then the fewest tries. */
const mostOften: Merit = ({ sum, count }) => (sum > 0 ? [sum, -count] : null)

export const AWARDS = { spy: mostOften, accuser: mostOften }

/** With a decided round added. It holds only what that round's result shows to everyone. */
export function featsAfter(state: State, spiesWon: boolean, accusers: readonly SeatId[]): Feats {
  const { players } = state.round
  const spies = players.filter((seat) => isSpy(state, seat))
  const others = players.filter((seat) => !isSpy(state, seat))
  return addFeats(
    state.feats,
    feat(
      'spy',
      spies.map((seat) => [seat, Number(spiesWon)]),
    ),
    feat(
      'accuser',
      others.map((seat) => [seat, Number(accusers.includes(seat))]),
    ),
  )
}
