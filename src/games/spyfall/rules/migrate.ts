import * as v from 'valibot'
import type { SavedGame } from '../../../engine/game'
import { keyOf } from '../packs/builtIn'
import { accusersOf, countedBallots } from './ending'
import { withIds } from './oldLocations'
import { withSpyCount } from './oldOptions'
import { placeOf } from './places'
import { OptionsSchema, SettingsSchema } from './settings'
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

function toFifth(old: unknown, version: number): State {
  // The room tries the result on every viewer before it uses it.
  if (version === 5) return old as State
  const fourth = version < 4 ? toFourth(old as Flat, version) : (old as Fourth)
  return { ...fourth, options: v.parse(OptionsSchema, withSpyCount(fourth.options)), streaks: {} }
}

/** Up to version 5 all was named in English. The roles that were dealt by then keep their words. */
export function migrate(saved: SavedGame, version: number): SavedGame {
  const settings = withIds(withSpyCount(saved.settings))
  if (saved.state === null) return { settings, state: null }
  const fifth = toFifth(saved.state, version)
  const { locations } = v.parse(SettingsSchema, settings)
  const byKey = new Map(locations.map((one) => [keyOf(one), placeOf(one)]))
  const places = fifth.places.map((place) => byKey.get(keyOf(place)) ?? place)
  return { settings, state: { ...fifth, places } satisfies State }
}
