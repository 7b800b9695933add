import { characters, exceedsBytes, singleSpaced, visiblePart } from '../../../engine/text'
import { MAX_LINE_BYTES, MAX_LINE_CHARACTERS } from './limits'

/** A typed question or answer as it is kept: on one line, and trimmed. */
export function tidyLine(text: string): string {
  return singleSpaced(text.replace(/[\p{Cc}\p{Cs}]/gu, ' ')).trim()
}

export function lineFault(line: string): 'line-blank' | 'line-too-long' | 'line-too-heavy' | null {
  if (visiblePart(line) === '') return 'line-blank'
  const isLong =
    line.length > MAX_LINE_BYTES ||
    (line.length > MAX_LINE_CHARACTERS && characters(line).length > MAX_LINE_CHARACTERS)
  if (isLong) return 'line-too-long'
  return exceedsBytes(line, MAX_LINE_BYTES) ? 'line-too-heavy' : null
}
