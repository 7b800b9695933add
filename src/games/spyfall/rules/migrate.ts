import type { SavedGame } from '../../../engine/game'
import { accusersOf } from './rounds'
import { WINNERS, type State } from './state'

/** Version 1 kept only the totals, which stand as one round, and no list of accusers. */
export function migrate(saved: SavedGame): SavedGame {
  // The room tries the result on every viewer before it uses it.
  const first = saved.state as State | null
  if (first === null) return saved
  const { phase, scores } = first
  const won = phase.is === 'result' && WINNERS[phase.ending] === 'others'
  const state: State = {
    ...first,
    played: Object.keys(scores).length > 0 ? [scores] : [],
    phase: phase.is === 'result' ? { ...phase, accusers: won ? accusersOf(first) : [] } : phase,
  }
  return { ...saved, state }
}
