import type { SavedGame } from '../../../engine/game'
import { accusersOf } from './rounds'
import { WINNERS, type State } from './state'

/** Version 1 kept only the totals, which stand as one round, and no list of accusers. */
function fromFirst(first: State): State {
  const { phase, scores } = first
  const won = phase.is === 'result' && WINNERS[phase.ending] === 'others'
  return {
    ...first,
    played: Object.keys(scores).length > 0 ? [scores] : [],
    phase: phase.is === 'result' ? { ...phase, accusers: won ? accusersOf(first) : [] } : phase,
  }
}

export function migrate(saved: SavedGame, version: number): SavedGame {
  // The room tries the result on every viewer before it uses it.
  const old = saved.state as State | null
  if (old === null) return saved
  const second = version === 1 ? fromFirst(old) : old
  // Version 2 kept nothing for awards.
  return { ...saved, state: { ...second, decided: second.played.length, feats: {} } }
}
