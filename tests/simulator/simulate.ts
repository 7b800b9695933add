import type { GameModel } from './model'
import { play, scriptFor, type Played, type Script } from './play'

export class SimulationFailure extends Error {
  constructor(
    readonly script: Script,
    cause: Error,
  ) {
    const steps = script.steps.map(({ kind }) => kind).join(', ')
    super(
      `Seed ${script.seed} fails: ${cause.message}\n` +
        `Shortest case, ${script.steps.length} steps: ${steps}\n` +
        `Again: npm run simulate -- --from ${script.seed} --games 1`,
      { cause },
    )
  }
}

/** Plays one seed. A failure is shrunk before it is thrown. */
export function simulate(seed: number, models: readonly GameModel[]): Played {
  const script = scriptFor(seed)
  try {
    return play(script, models)
  } catch (error) {
    throw shrink(script, error as Error, models)
  }
}

const headline = (error: Error) => error.message.split('\n')[0].replace(/s\d+/g, 's')

/** Takes away ever smaller runs of steps, for as long as the same check still fails. */
function shrink(script: Script, error: Error, models: readonly GameModel[]) {
  for (let size = script.steps.length; size >= 1; size = Math.floor(size / 2)) {
    for (let start = 0; start < script.steps.length;) {
      const shorter = { ...script, steps: script.steps.toSpliced(start, size) }
      const failure = failureOf(shorter, models)
      if (failure && headline(failure) === headline(error)) [script, error] = [shorter, failure]
      else start += size
    }
  }
  return new SimulationFailure(script, error)
}

function failureOf(script: Script, models: readonly GameModel[]) {
  try {
    play(script, models)
    return null
  } catch (error) {
    return error as Error
  }
}
