import * as v from 'valibot'
import { MODE_IDS } from './modes/list'
import { ROLE_IDS } from './roles/list'
import { PLAYERS, ROUND_COUNT, ROUND_SECONDS, SENSITIVITIES, TEAM_COUNTS } from './tuning'

type Whole = v.GenericSchema<number>

function wholeNumber(min: number, max: number): Whole {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))
}

/** What a host chooses once, and keeps between games. */
export const PreferencesSchema = v.object({
  gameMode: v.optional(v.picklist(MODE_IDS), 'death-count'),
  roundDuration: v.optional(wholeNumber(ROUND_SECONDS.min, ROUND_SECONDS.max), ROUND_SECONDS.usual),
  roundCount: v.optional(wholeNumber(ROUND_COUNT.min, ROUND_COUNT.max), ROUND_COUNT.usual),
  sensitivity: v.optional(v.picklist(SENSITIVITIES), 'medium'),
  teams: v.optional(v.picklist(TEAM_COUNTS), 0),
  roles: v.optional(
    v.pipe(
      v.array(v.picklist(ROLE_IDS)),
      v.minLength(1),
      v.check((roles) => new Set(roles).size === roles.length),
    ),
    () => [...ROLE_IDS],
  ),
})

export const SettingsSchema = v.object({
  ...PreferencesSchema.entries,
  /** The team, counted from 0, of each seat that the host has placed. The rest are dealt evenly. */
  lineup: v.optional(
    v.pipe(
      v.record(v.string(), wholeNumber(0, Math.max(...TEAM_COUNTS) - 1)),
      v.maxEntries(PLAYERS.max),
    ),
    () => ({}),
  ),
})

export type Preferences = v.InferOutput<typeof PreferencesSchema>
export type Settings = v.InferOutput<typeof SettingsSchema>
