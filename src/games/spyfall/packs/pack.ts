import * as v from 'valibot'

export const FILE_FORMAT = 'parlour-pack'
export const FILE_VERSION = 1

export const MAX_FILE_BYTES = 4 * 1024 * 1024
export const MAX_LOCATIONS = 500
export const MAX_ROLES = 20
/** Of a pack's name, a location's name or a role, in code points. */
export const MAX_TEXT_CHARACTERS = 60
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

/** Counts code points only when the length alone cannot tell. */
export function isTooLong(text: string, limit: number = MAX_TEXT_CHARACTERS): boolean {
  return text.length > limit && (text.length > limit * 2 || [...text].length > limit)
}

function textSchema(limit: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((text) => text !== '' && !isTooLong(text, limit)),
  )
}

const TextSchema = textSchema(MAX_TEXT_CHARACTERS)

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
