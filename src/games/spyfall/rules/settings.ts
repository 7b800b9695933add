import * as v from 'valibot'
import { once, whole } from '../../../engine/shapes'
import { exceedsBytes } from '../../../engine/text'
import { wholeNumber } from '../../kit/rules/schemas'
import { EXPANDED, keyOf } from '../packs/builtIn'
import { findPack, mixPacks, type Mix } from '../packs/mix'
import { MAX_LOCATIONS_IN_PLAY, MIN_LOCATIONS_IN_PLAY } from '../packs/pack'
import { RECENT_LOCATIONS, ROUND_MINUTES, SHORT_LIST, SPY_COUNTS } from './limits'
import { AnyLocationSchema, BroughtPackSchema, inListOrder, namedSchema } from './locations'

const MAX_PACKS = 100
/** A longer list of what is left out would crowd the setup out of its frame. */
const MAX_SHOWN_WITHOUT_BYTES = 100_000

const Switch = (on: boolean) => v.optional(v.boolean(), on)

/** Every setting but the locations. */
export const OptionsSchema = v.object({
  minutes: v.optional(
    v.pipe(v.number(), v.integer(), v.minValue(ROUND_MINUTES.min), v.maxValue(ROUND_MINUTES.max)),
    ROUND_MINUTES.standard,
  ),
  questions: v.optional(v.picklist(['spoken', 'typed']), 'spoken'),
  addTime: Switch(true),
  keepScore: Switch(true),
  /** At most: a round has as many as its players are enough for. */
  spies: v.optional(v.picklist(SPY_COUNTS), 1),
  /** How many of the locations are drawn for the match. 0 is all. */
  shortList: v.optional(v.union([v.literal(0), wholeNumber(SHORT_LIST.min, SHORT_LIST.max)]), 0),
  wrongAccusationLoses: Switch(false),
  earlyGuess: Switch(false),
  lastChance: Switch(false),
  inTheDark: Switch(false),
  allSpies: Switch(false),
  showOfHands: Switch(false),
  /** Whether a large group splits, and if so whether afresh each round. */
  circles: v.optional(v.picklist(['off', 'fresh', 'kept']), 'off'),
})

/** No two of these house rules go together. */
export const RIVAL_RULES = ['earlyGuess', 'inTheDark', 'allSpies'] as const

/** The keys or the names of the locations played last, the newest at the end. */
export const RecentSchema = v.pipe(v.array(v.string()), v.maxLength(RECENT_LOCATIONS))

const PacksInPlay = v.array(namedSchema({ size: v.number() }))
const PackId = v.pipe(v.string(), v.maxLength(500))
const ContentId = v.optional(v.pipe(v.string(), v.maxLength(64)))

/**
 * Packs to mix. One that is not built in comes with its locations, and with the id that they have as
 * content, so that the other screen that steers can name them without having them.
 */
const ChoiceSchema = v.object({
  packs: v.pipe(
    v.array(v.object({ id: PackId, content: ContentId, pack: v.optional(BroughtPackSchema) })),
    v.maxLength(MAX_PACKS),
  ),
  without: v.array(v.string()),
})

const ShownChoiceSchema = v.object({
  packs: v.array(v.object({ id: PackId, content: ContentId, name: v.string(), size: v.number() })),
  /** Null if it is too long to show. */
  without: v.nullable(v.array(v.string())),
})

export const SettingsSchema = v.pipe(
  v.object({
    ...OptionsSchema.entries,
    /** The locations and the packs that they are from. A `choice` takes the place of both. */
    locations: v.optional(
      v.pipe(
        v.array(AnyLocationSchema),
        v.minLength(MIN_LOCATIONS_IN_PLAY),
        v.maxLength(MAX_LOCATIONS_IN_PLAY),
        v.check((all) => new Set(all.map(keyOf)).size === all.length),
      ),
      EXPANDED.locations,
    ),
    packs: v.optional(PacksInPlay, [{ id: EXPANDED.id, size: EXPANDED.locations.length }]),
    choice: v.optional(ChoiceSchema),
    /** From earlier matches, so that a visit to the lobby does not bring a location straight back. */
    recent: v.optional(RecentSchema, []),
  }),
  v.check((given) => RIVAL_RULES.filter((rule) => given[rule]).length <= 1),
  v.transform(({ choice, ...given }) => {
    const { locations, ...settings } = { ...given, choice: undefined, ...(choice && mix(choice)) }
    return { ...settings, locations: [...locations].sort(inListOrder) }
  }),
)

export const SetupSchema = v.object({
  options: once(whole(OptionsSchema)),
  packs: PacksInPlay,
  locations: v.number(),
  /** Only for those who steer. */
  choice: v.optional(ShownChoiceSchema),
})

export type Options = v.InferOutput<typeof OptionsSchema>
export type Settings = v.InferOutput<typeof SettingsSchema>
export type Setup = v.InferOutput<typeof SetupSchema>
type ShownChoice = v.InferOutput<typeof ShownChoiceSchema>

function mix({
  packs,
  without,
}: v.InferOutput<typeof ChoiceSchema>): Omit<Mix, 'problems'> & { choice: ShownChoice } {
  const brought = new Map(packs.flatMap(({ id, pack }) => (pack ? [[id, pack]] : [])))
  const library = { packs: brought, damaged: [] }
  const mixed = mixPacks({ packs: packs.map(({ id }) => id), without }, library)
  const shown = packs.map(({ id, content }) => {
    const size = findPack(id, library)?.locations.length ?? 0
    return { id, content, name: brought.get(id)?.name ?? '', size }
  })
  const isShort = !exceedsBytes(JSON.stringify(without), MAX_SHOWN_WITHOUT_BYTES)
  return {
    locations: mixed.locations,
    packs: mixed.packs,
    choice: { packs: shown, without: isShort ? without : null },
  }
}

export function optionsOf(settings: Options): Options {
  return {
    minutes: settings.minutes,
    questions: settings.questions,
    addTime: settings.addTime,
    keepScore: settings.keepScore,
    spies: settings.spies,
    shortList: settings.shortList,
    wrongAccusationLoses: settings.wrongAccusationLoses,
    earlyGuess: settings.earlyGuess,
    lastChance: settings.lastChance,
    inTheDark: settings.inTheDark,
    allSpies: settings.allSpies,
    showOfHands: settings.showOfHands,
    circles: settings.circles,
  }
}

export function setupOf(settings: Settings, steers = false): Setup {
  const { packs, locations, choice } = settings
  return {
    options: optionsOf(settings),
    packs,
    locations: locations.length,
    choice: steers ? choice : undefined,
  }
}
