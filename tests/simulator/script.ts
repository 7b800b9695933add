import { randomIndex } from '../../src/engine/random'
import { seededRandom } from '../support/random'
import type { GameModel } from './model'

/** Each step has a seed of its own, so that it does the same when others are taken away. */
export interface Script {
  readonly seed: number
  readonly steps: readonly { kind: string; seed: number }[]
}

export interface Played {
  readonly game: string
  /** How often each thing happened that the checks need in order to have anything to judge. */
  readonly counts: Readonly<Record<string, number>>
}

export interface Scenario {
  readonly name: string
  scriptFor(seed: number): Script
  /** Throws at the first check that fails. */
  play(script: Script, models: readonly GameModel[]): Played
}

/** `steps` has how often each kind is drawn. */
export function drawScript(
  seed: number,
  steps: Readonly<Record<string, readonly [number, unknown]>>,
  maxSteps: number,
): Script {
  const random = seededRandom(seed)
  const kinds = Object.keys(steps)
  const total = kinds.reduce((sum, kind) => sum + steps[kind][0], 0)
  function step() {
    let left = random() * total
    const kind = kinds.find((one) => (left -= steps[one][0]) < 0) ?? kinds[0]
    return { kind, seed: randomIndex(random, 2 ** 31) }
  }
  return { seed, steps: Array.from({ length: 1 + randomIndex(random, maxSteps) }, step) }
}
