import * as v from 'valibot'
import { MAX_LANGUAGE_TAG } from '../../engine/limits'
import { nameProblem, tidyName } from '../../engine/name'
import { NetConfigSchema, type NetConfig } from '../../net/config'
import type { RowKind } from '../../storage/rowKind'
import { APP_ROWS } from '../../storage/rows'
import { THEMES } from './theme'

const SettingsSchema = v.object({
  name: v.pipe(
    v.string(),
    v.transform(tidyName),
    v.check((name) => name === '' || nameProblem(name) === null),
  ),
  /** Null follows the browser. One that this build lacks is kept, and does the same. */
  language: v.nullable(v.pipe(v.string(), v.maxLength(MAX_LANGUAGE_TAG))),
  theme: v.picklist(THEMES),
  large: v.boolean(),
  effects: v.boolean(),
  music: v.boolean(),
  speech: v.boolean(),
  vibration: v.boolean(),
  /** Stands in for the site's config.json. */
  network: v.nullable(NetConfigSchema),
})

export type Settings = v.InferOutput<typeof SettingsSchema>

export const SETTINGS_KEY = 'device'

/** A TURN server is no use without its password, so it goes whole. */
export function withoutPasswords(network: NetConfig): NetConfig {
  const iceServers = network.iceServers
    .filter(({ urls }) => [urls].flat().every((url) => url.startsWith('stun')))
    .map(({ urls }) => ({ urls }))
  return { ...network, iceServers }
}

/** Holds only what the user has chosen, so that a restore can tell which settings are missing. */
export const settingsRows: RowKind<Partial<Settings>> = {
  game: APP_ROWS,
  kind: 'settings',
  label: 'backup-label-settings',
  version: 1,
  schema: v.pipe(
    v.custom((value) => !Array.isArray(value)),
    v.partial(SettingsSchema),
  ),
  forBackup: (value) =>
    value.network ? { ...value, network: withoutPasswords(value.network) } : value,
  merge(mine, theirs) {
    const name = mine.name || theirs.name
    return { ...theirs, ...mine, ...(name ? { name } : {}) }
  },
}
