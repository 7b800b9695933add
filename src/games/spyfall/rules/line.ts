import { characters, exceedsBytes } from '../../../engine/text'
import { MAX_LINE_BYTES, MAX_LINE_CHARACTERS } from './limits'

/** A typed question or answer as it is kept: on one line, and trimmed. */
export function tidyLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim()
}

export function lineFault(line: string): 'line-blank' | 'line-too-long' | null {
  if (/^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(line)) return 'line-blank'
  const tooLong =
    exceedsBytes(line, MAX_LINE_BYTES) ||
    (line.length > MAX_LINE_CHARACTERS && characters(line).length > MAX_LINE_CHARACTERS)
  return tooLong ? 'line-too-long' : null
}
