import type { GameModel } from './model'
import { guests } from './play'
import type { Played, Scenario, Script } from './script'

export class SimulationFailure extends Error {
  constructor(
    readonly script: Script,
    cause: Error,
    { name }: Scenario,
  ) {
    const steps = script.steps.map(({ kind }) => kind).join(', ')
    super(
      `Seed ${script.seed} fails: ${cause.message}\n` +
        `Shortest case, ${script.steps.length} steps: ${steps}\n` +
        `Again: npm run simulate -- --only ${name} --from ${script.seed} --games 1`,
      { cause },
    )
  }
}

/** Plays one seed. A failure is shrunk before it is thrown. */
export function simulate(seed: number, models: readonly GameModel[], scenario = guests): Played {
  const script = scenario.scriptFor(seed)
  try {
    return scenario.play(script, models)
  } catch (error) {
    throw shrink(script, error as Error, models, scenario)
  }
}

const headline = (error: Error) => error.message.split('\n')[0].replace(/s\d+/g, 's')

/** Takes away ever smaller runs of steps, for as long as the same check still fails. */
function shrink(script: Script, error: Error, models: readonly GameModel[], scenario: Scenario) {
  for (let size = script.steps.length; size >= 1; size = Math.floor(size / 2)) {
    for (let start = 0; start < script.steps.length;) {
      const shorter = { ...script, steps: script.steps.toSpliced(start, size) }
      const failure = failureOf(shorter, models, scenario)
      if (failure && headline(failure) === headline(error)) [script, error] = [shorter, failure]
      else start += size
    }
  }
  return new SimulationFailure(script, error, scenario)
}

function failureOf(script: Script, models: readonly GameModel[], { play }: Scenario) {
  try {
    play(script, models)
    return null
  } catch (error) {
    return error as Error
  }
}
