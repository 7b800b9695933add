import * as v from 'valibot'
import { wholeNumber } from '../../kit/rules/schemas'
import { MODE_IDS, ROLE_IDS } from './ids'
import { PLAYERS } from './info'
import { ROUND_COUNT, ROUND_SECONDS, SENSITIVITIES, TEAM_COUNTS } from './tuning'

/** What a device keeps between games. */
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
  /** The team, counted from 0, of each seat that was placed by hand. The rest are dealt evenly. */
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
