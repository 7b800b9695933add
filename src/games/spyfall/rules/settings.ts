import * as v from 'valibot'
import { EXPANDED } from '../packs/builtIn'
import { LocationSchema, MAX_LOCATIONS_IN_PLAY, MIN_LOCATIONS_IN_PLAY } from '../packs/pack'
import { RECENT_LOCATIONS, ROUND_MINUTES } from './limits'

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
  twoSpies: Switch(false),
  wrongAccusationLoses: Switch(false),
  earlyGuess: Switch(false),
  lastChance: Switch(false),
})

/** The names of the locations played last, the newest at the end. */
export const RecentSchema = v.pipe(v.array(v.string()), v.maxLength(RECENT_LOCATIONS))

const alphabet = new Intl.Collator('en', { numeric: true })

export const SettingsSchema = v.object({
  ...OptionsSchema.entries,
  /** In alphabetical order once parsed, so a location's index is the same on every list. */
  locations: v.optional(
    v.pipe(
      v.array(LocationSchema),
      v.minLength(MIN_LOCATIONS_IN_PLAY),
      v.maxLength(MAX_LOCATIONS_IN_PLAY),
      v.check((all) => new Set(all.map(({ name }) => name)).size === all.length),
      v.sortItems((a, b) => alphabet.compare(a.name, b.name)),
    ),
    EXPANDED.locations,
  ),
  packs: v.optional(v.array(v.object({ name: v.string(), size: v.number() })), [
    { name: EXPANDED.name, size: EXPANDED.locations.length },
  ]),
  /** From earlier matches, so that a visit to the lobby does not bring a location straight back. */
  recent: v.optional(RecentSchema, []),
})

export type Options = v.InferOutput<typeof OptionsSchema>
export type Settings = v.InferOutput<typeof SettingsSchema>

export interface Setup {
  readonly options: Options
  readonly packs: Settings['packs']
  readonly locations: number
}

export function optionsOf(settings: Options): Options {
  return {
    minutes: settings.minutes,
    questions: settings.questions,
    addTime: settings.addTime,
    keepScore: settings.keepScore,
    twoSpies: settings.twoSpies,
    wrongAccusationLoses: settings.wrongAccusationLoses,
    earlyGuess: settings.earlyGuess,
    lastChance: settings.lastChance,
  }
}

export function setupOf(settings: Settings): Setup {
  const { packs, locations } = settings
  return { options: optionsOf(settings), packs, locations: locations.length }
}
