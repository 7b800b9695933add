import * as v from 'valibot'

/** Of a file, and of all that a workbook or a link unpacks to. */
export const MAX_FILE_BYTES = 4 * 1024 * 1024
/** Of a name, in code points. */
export const MAX_TEXT_CHARACTERS = 60

/** Counts code points only when the length alone cannot tell. */
export function isTooLong(text: string, limit: number = MAX_TEXT_CHARACTERS): boolean {
  return text.length > limit && (text.length > limit * 2 || [...text].length > limit)
}

export function textSchema(limit: number = MAX_TEXT_CHARACTERS): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((text) => text !== '' && !isTooLong(text, limit)),
  )
}
