import * as v from 'valibot'
import type { Infer } from '../../kit/rules/schemas'

export const MODE_IDS = ['countdown', 'speedRun', 'rhythm', 'classic', 'sentence'] as const
export type ModeId = (typeof MODE_IDS)[number]

/** Each mode's one setting: seconds, words, milliseconds for each word, words, and sentences. */
export const AMOUNTS = {
  countdown: [30, 60, 120],
  speedRun: [10, 25, 50],
  rhythm: [2000, 4000],
  classic: [20, 50],
  sentence: [1],
} as const satisfies Record<ModeId, readonly number[]>

const Amounts = v.object({
  countdown: v.optional(v.picklist(AMOUNTS.countdown), 60),
  speedRun: v.optional(v.picklist(AMOUNTS.speedRun), 25),
  rhythm: v.optional(v.picklist(AMOUNTS.rhythm), 2000),
  classic: v.optional(v.picklist(AMOUNTS.classic), 20),
  sentence: v.optional(v.picklist(AMOUNTS.sentence), 1),
})

/** What the player chooses. Every mode keeps its amount while another is chosen. */
export const ChoiceSchema = v.object({
  mode: v.optional(v.picklist(MODE_IDS), 'countdown'),
  amounts: v.optional(Amounts, {}),
})

const Pool = v.optional(v.array(v.pipe(v.string(), v.regex(/^[a-z]{3,24}$/))), [])
/** Printable ASCII, with single spaces between its words. */
const Sentence = v.pipe(v.string(), v.maxLength(160), v.regex(/^[!-~]+( [!-~]+)*$/))

const DictionariesSchema = v.object({
  short: Pool,
  medium: Pool,
  long: Pool,
  sentences: v.optional(v.array(Sentence), []),
})

export const SettingsSchema = v.object({
  ...ChoiceSchema.entries,
  dictionaries: v.optional(DictionariesSchema, {}),
})

export type Choice = v.InferOutput<typeof ChoiceSchema>
export type Dictionaries = v.InferOutput<typeof DictionariesSchema>
export type Settings = v.InferOutput<typeof SettingsSchema>

/** A mode with its setting. Each variant has a record of its own. */
export const VariantSchema = v.object({ mode: v.picklist(MODE_IDS), amount: v.number() })
export type Variant = Infer<typeof VariantSchema>

export function variantOf(choice: Choice): Variant {
  return { mode: choice.mode, amount: choice.amounts[choice.mode] }
}
