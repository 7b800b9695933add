import * as v from 'valibot'
import type { SavedGame } from '../../../engine/game'
import { accusersOf, countedBallots } from './ending'
import { withSpyCount } from './oldOptions'
import { OptionsSchema } from './settings'
import { WINNERS, type Circle, type State } from './state'

type Fourth = Omit<State, 'streaks'>

/** Up to version 3 there was one circle, whose fields lay among those of the match. */
type Flat = Circle & Omit<Fourth, 'circles' | 'deck'>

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

function fromThird(third: Flat): Fourth {
  const { places, options, scores, recent, played, decided, feats, phase, secrets, ...rest } = third
  const circle: Circle = {
    ...rest,
    phase:
      phase.is === 'result' ? { ...phase, ballots: countedBallots(third), hunches: {} } : phase,
    secrets: { ...secrets, hunches: {} },
  }
  return { places, options, scores, recent, played, decided, feats, circles: [circle], deck: null }
}

function toFourth(old: Flat, version: number): Fourth {
  const second = version === 1 ? fromFirst(old) : old
  // Version 2 kept nothing for awards.
  return fromThird(version <= 2 ? { ...second, decided: second.played.length, feats: {} } : second)
}

export function migrate(saved: SavedGame, version: number): SavedGame {
  const settings = withSpyCount(saved.settings)
  if (saved.state === null) return { settings, state: null }
  // The room tries the result on every viewer before it uses it.
  const fourth = version < 4 ? toFourth(saved.state as Flat, version) : (saved.state as Fourth)
  const options = v.parse(OptionsSchema, withSpyCount(fourth.options))
  return { settings, state: { ...fourth, options, streaks: {} } satisfies State }
}
