import type { Reading } from '../../../src/games/kit/files/reader'
import { findingText } from '../../../src/games/kit/ui/shelf/notes'

/** A reading, with its refusal or its warnings as the screen words them. */
export function worded<Value>(reading: Reading<Value>) {
  if (reading.ok) return { ...reading, warnings: reading.warnings.map(findingText) }
  const { why, ...rest } = reading
  return { ...rest, message: findingText(why) }
}
