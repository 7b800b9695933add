import { decodeText } from '../../../../engine/decode'
import type { Variant } from '../../rules/settings'

/** The terminal version has one record only. */
export const TERMINAL_VARIANT: Variant = { mode: 'speedRun', amount: 25 }
export const TERMINAL_FILE = 'speedrun_record.json'
export const MAX_RECORD_FILE_BYTES = 1024 * 1024

const EXAMPLE = '{"best_time": 41.237}'
const SHORTEST_S = 0.001
const LONGEST_S = 24 * 60 * 60
const SHOWN_CHARACTERS = 40

type TimeProblem = 'type' | 'negative' | 'range'
type Problem =
  | { readonly code: 'unreadable' | 'large' | 'empty' }
  | { readonly code: 'encoding'; readonly encoding: string }
  | { readonly code: 'json' | 'missing'; readonly example: string }
  | { readonly code: TimeProblem; readonly value: string }

/** `ms` is 0 when the file holds no record. */
export type TerminalRecord = { readonly ms: number } | { readonly problem: Problem }

/** Reads a `speedrun_record.json`. */
export function readTerminalRecord(bytes: Uint8Array): TerminalRecord {
  if (bytes.length > MAX_RECORD_FILE_BYTES) return { problem: { code: 'large' } }
  const { text, encoding } = decodeText(bytes)
  if (text === null) return { problem: { code: 'encoding', encoding } }
  if (text.trim() === '') return { problem: { code: 'empty' } }
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch {
    // Python writes these two as if they were JSON.
    const word = /"best_time"\s*:\s*(NaN|-?Infinity)/.exec(text)?.[1]
    if (word) return readSeconds(word)
    return { problem: { code: 'json', example: EXAMPLE } }
  }
  if (typeof data !== 'object' || data === null || !('best_time' in data)) {
    return { problem: { code: 'missing', example: EXAMPLE } }
  }
  return readSeconds(data.best_time)
}

function readSeconds(seconds: unknown): TerminalRecord {
  const shown = typeof seconds === 'number' ? String(seconds) : JSON.stringify(seconds)
  const refuse = (code: TimeProblem): TerminalRecord => ({
    problem: { code, value: shown.slice(0, SHOWN_CHARACTERS) },
  })
  if (typeof seconds !== 'number') return refuse('type')
  if (seconds < 0) return refuse('negative')
  if (seconds === 0) return { ms: 0 }
  if (seconds < SHORTEST_S || seconds > LONGEST_S) return refuse('range')
  return { ms: Math.round(seconds * 1000) }
}
