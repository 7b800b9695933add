import * as v from 'valibot'
import { textSchema } from '../../kit/files/limits'

export const FILE_FORMAT = 'parlour-pack'
export const FILE_VERSION = 1

export const MAX_LOCATIONS = 500
export const MAX_ROLES = 20
/** The longest emoji, a couple with two skin tones, has ten code points. */
export const MAX_ICON_CHARACTERS = 10
export const MIN_LOCATIONS_IN_PLAY = 2
export const MAX_LOCATIONS_IN_PLAY = MAX_LOCATIONS

export interface Location {
  readonly name: string
  readonly icon?: string
  readonly roles: string[]
}

export interface Pack {
  readonly name: string
  readonly locations: Location[]
}

const TextSchema = textSchema()

export const LocationSchema = v.object({
  name: TextSchema,
  icon: v.optional(textSchema(MAX_ICON_CHARACTERS)),
  roles: v.optional(v.pipe(v.array(TextSchema), v.maxLength(MAX_ROLES)), () => []),
})

/** A pack that is still being written may have no locations yet. */
export const PackSchema = v.object({
  name: TextSchema,
  locations: v.pipe(v.array(LocationSchema), v.maxLength(MAX_LOCATIONS)),
})

/** In each of the app's languages. */
const SPY_WORDS = 'spy espía espião espion spion szpieg шпион 间谍 卧底 スパイ جاسوس الجاسوس'.split(
  ' ',
)

export function isSpyRole(role: string): boolean {
  return SPY_WORDS.includes(role.toLowerCase())
}
