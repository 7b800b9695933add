import * as v from 'valibot'
import { defaultChoice, mixPacks } from '../../packs/mix'
import type { Mix, PackChoice } from '../../packs/mix'
import { loadLibrary } from './library'

export type { PackChoice }

export const PackChoiceSchema = v.optional(
  v.object({ packs: v.array(v.string()), without: v.optional(v.array(v.string()), () => []) }),
  defaultChoice,
)

/** The locations to play on, from the packs that this device has now. It never fails. */
export async function resolveChoice(choice: PackChoice): Promise<Mix> {
  return mixPacks(choice, await loadLibrary())
}
