import type { SavedGame } from '../../../engine/game'
import { accusersOf, countedBallots } from './ending'
import { WINNERS, type Circle, type State } from './state'

/** Up to version 3 there was one circle, whose fields lay among those of the match. */
type Flat = Circle & Omit<State, 'circles' | 'deck'>

/** Version 1 kept only the totals, which stand as one round, and no list of accusers. */
function fromFirst(first: Flat): Flat {
  const { phase, scores } = first
  const won = phase.is === 'result' && WINNERS[phase.ending] === 'others'
  return {
    ...first,
    played: Object.keys(scores).length > 0 ? [scores] : [],
    phase: phase.is === 'result' ? { ...phase, accusers: won ? accusersOf(first) : [] } : phase,
  }
}

function fromThird(third: Flat): State {
  const { places, options, scores, recent, played, decided, feats, phase, secrets, ...rest } = third
  const circle: Circle = {
    ...rest,
    phase:
      phase.is === 'result' ? { ...phase, ballots: countedBallots(third), hunches: {} } : phase,
    secrets: { ...secrets, hunches: {} },
  }
  return {
    ...{ places, scores, recent, played, decided, feats, circles: [circle], deck: null },
    options: { ...options, showOfHands: false, circles: 'off' },
  }
}

export function migrate(saved: SavedGame, version: number): SavedGame {
  // The room tries the result on every viewer before it uses it.
  const old = saved.state as Flat | null
  if (old === null) return saved
  const second = version === 1 ? fromFirst(old) : old
  // Version 2 kept nothing for awards.
  const third = version <= 2 ? { ...second, decided: second.played.length, feats: {} } : second
  return { ...saved, state: fromThird(third) }
}
