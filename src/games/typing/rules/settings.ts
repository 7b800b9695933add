import * as v from 'valibot'
import { wholeNumber, type Infer } from '../../kit/rules/schemas'
import { LIMITS, MAX_ENTRIES, WordListSchema } from '../lists/list'

export const MODE_IDS = ['countdown', 'speedRun', 'rhythm', 'classic', 'sentence'] as const
export type ModeId = (typeof MODE_IDS)[number]

/** From memory is chosen as a switch of Classic's, and runs as a mode of its own. */
export const RUN_MODES = [...MODE_IDS, 'memory'] as const
export type RunMode = (typeof RUN_MODES)[number]

/** The language of all that was stored before there were others. */
export const ENGLISH = 'en'

const Id = v.pipe(v.string(), v.maxLength(64))
export const LanguageSchema = v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-[A-Za-z]{2,4})?$/))
const Day = v.pipe(v.string(), v.isoDate())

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
  fromMemory: v.optional(v.boolean(), false),
  /** That of the built-in words and sentences. */
  language: v.optional(LanguageSchema, ENGLISH),
  ignoreAccents: v.optional(v.boolean(), false),
  /** The id of a word list, in place of the built-in words. */
  list: v.optional(v.nullable(Id), null),
  /** Alone, a ghost runs at the pace of the record. */
  ghost: v.optional(v.boolean(), false),
})

const Pool = v.optional(v.array(v.pipe(v.string(), v.regex(/^\p{L}{3,24}$/u))), [])
/** Printable, with single spaces between its words. */
const Sentence = v.pipe(v.string(), v.maxLength(160), v.regex(/^[^\s\p{C}]+( [^\s\p{C}]+)*$/u))

const DictionariesSchema = v.object({
  short: Pool,
  medium: Pool,
  long: Pool,
  sentences: v.optional(v.array(Sentence), []),
})

const ToBeat = v.pipe(v.number(), v.finite(), v.gtValue(0))

/** How a run's words are spelt. Those of a word list have no language. */
const SpellingSchema = v.object({
  language: v.optional(LanguageSchema),
  ignoreAccents: v.optional(v.literal(true)),
})
export type Spelling = Infer<typeof SpellingSchema>

/** A run whose words are known beforehand: to practise them, or as a link gives them. */
export const FixedRunSchema = v.object({
  ...SpellingSchema.entries,
  purpose: v.picklist(['practice', 'challenge']),
  mode: v.picklist(RUN_MODES),
  amount: wholeNumber(1, MAX_ENTRIES),
  words: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(LIMITS.sentences.longest))),
    v.minLength(1),
    v.maxLength(MAX_ENTRIES),
  ),
  /** A score in the mode's own measure. */
  toBeat: v.optional(ToBeat),
})

export const SettingsSchema = v.object({
  ...ChoiceSchema.entries,
  dictionaries: v.optional(DictionariesSchema, {}),
  /** The chosen list, with its id as content, so that the other screen that steers can name it. */
  own: v.optional(v.object({ list: WordListSchema, content: v.optional(Id) })),
  /** It takes the place of the choice. */
  given: v.optional(v.union([FixedRunSchema, v.object({ purpose: v.literal('daily'), day: Day })])),
})

export const SetupSchema = v.object({
  ...ChoiceSchema.entries,
  own: v.nullable(v.object({ name: v.string(), content: v.optional(Id) })),
})

export type Choice = v.InferOutput<typeof ChoiceSchema>
export type Dictionaries = v.InferOutput<typeof DictionariesSchema>
export type Settings = v.InferOutput<typeof SettingsSchema>
export type Setup = v.InferOutput<typeof SetupSchema>
export type FixedRun = v.InferOutput<typeof FixedRunSchema>
export type Given = NonNullable<Settings['given']>

/** A mode with its setting, and its language or list. Each has a record of its own. */
export const VariantSchema = v.object({
  ...SpellingSchema.entries,
  mode: v.picklist(RUN_MODES),
  amount: v.number(),
  /** Short words only, for a seat that the host has made easier. */
  easier: v.optional(v.literal(true)),
  list: v.optional(v.object({ id: Id, name: WordListSchema.entries.name })),
  given: v.optional(
    v.object({
      purpose: v.picklist(['practice', 'challenge', 'daily']),
      day: v.optional(Day),
      toBeat: v.optional(ToBeat),
    }),
  ),
})
export type Variant = Infer<typeof VariantSchema>

export const DAILY = { mode: 'speedRun', amount: 25 } as const

export function isEnglish({ language }: Spelling): boolean {
  return language === undefined || language === ENGLISH
}

export function setupOf(settings: Settings): Setup {
  const { dictionaries: _dictionaries, given: _given, own, list, ...choice } = settings
  const shown = own ? { name: own.list.name, content: own.content } : null
  return { ...choice, list: own ? list : null, own: shown }
}

/** For the built-in words. The English ones have no accents to ignore. */
export function builtInSpelling({ language, ignoreAccents }: Choice): Spelling {
  return { language, ...(ignoreAccents && language !== ENGLISH && { ignoreAccents }) }
}

export function variantOf(setup: Choice & Partial<Pick<Setup, 'own'>>): Variant {
  const { mode, amounts, fromMemory, ignoreAccents, list, own } = setup
  return {
    mode: mode === 'classic' && fromMemory ? 'memory' : mode,
    amount: amounts[mode],
    ...(own
      ? { list: { id: list ?? '', name: own.name }, ...(ignoreAccents && { ignoreAccents }) }
      : builtInSpelling(setup)),
  }
}

export function spellingIn({ language, ignoreAccents }: Spelling): Spelling {
  return { ...(language && { language }), ...(ignoreAccents && { ignoreAccents }) }
}

/** A course is a variant too, and this leaves out the rest of it. */
export function variantIn(course: Variant): Variant {
  const { mode, amount, list, given, easier } = course
  return {
    ...{ mode, amount, ...spellingIn(course) },
    ...{ ...(easier && { easier }), ...(list && { list }), ...(given && { given }) },
  }
}
