import { decodeText } from '../../../../engine/decode'
import type { Variant } from '../../rules/settings'

/** The terminal version has one record only. */
export const TERMINAL_VARIANT: Variant = { mode: 'speedRun', amount: 25 }
export const MAX_RECORD_FILE_BYTES = 1024 * 1024

const EXAMPLE = '{"best_time": 41.237}'
const SHORTEST_S = 0.001
const LONGEST_S = 24 * 60 * 60
const SHOWN_CHARACTERS = 40

/** `ms` is 0 when the file holds no record. A problem is a sentence that lacks its subject, the file's name. */
export type TerminalRecord = { readonly ms: number } | { readonly problem: string }

/** Reads a `speedrun_record.json`. */
export function readTerminalRecord(bytes: Uint8Array): TerminalRecord {
  if (bytes.length > MAX_RECORD_FILE_BYTES) return { problem: 'is too large to be a record file' }
  const { text, encoding } = decodeText(bytes)
  if (text === null) {
    return { problem: `is not valid ${encoding} text. Save it with UTF-8 as its encoding` }
  }
  if (text.trim() === '') return { problem: 'is empty' }
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch {
    // Python writes these two as if they were JSON.
    const word = /"best_time"\s*:\s*(NaN|-?Infinity)/.exec(text)?.[1]
    if (word) return readSeconds(word)
    return { problem: `is not valid JSON. A record file looks like ${EXAMPLE}` }
  }
  if (typeof data !== 'object' || data === null || !('best_time' in data)) {
    return { problem: `is missing its "best_time". A record file looks like ${EXAMPLE}` }
  }
  return readSeconds(data.best_time)
}

function readSeconds(seconds: unknown): TerminalRecord {
  const shown = typeof seconds === 'number' ? String(seconds) : JSON.stringify(seconds)
  const refuse = (reason: string): TerminalRecord => ({
    problem: `has a "best_time" that ${reason}: ${shown.slice(0, SHOWN_CHARACTERS)}`,
  })
  if (typeof seconds !== 'number') return refuse('is not a number')
  if (seconds < 0) return refuse('is negative')
  if (seconds === 0) return { ms: 0 }
  if (seconds < SHORTEST_S || seconds > LONGEST_S)
    return refuse('cannot be a run’s time in seconds')
  return { ms: Math.round(seconds * 1000) }
}
