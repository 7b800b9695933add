import { PackRefusal } from './report'
import type { Warnings } from './report'

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"?`
const COMMENT = new RegExp(String.raw`(${STRING})|\/\/.*|\/\*[^]*?(?:\*\/|$)`, 'g')
const TRAILING_COMMA = new RegExp(String.raw`(${STRING})|,(?=\s*[\]}])`, 'g')
const STRING_OR_KEY = new RegExp(String.raw`${STRING}(\s*:)?`, 'g')

/** Parses JSON as people edit it: with comments, trailing commas, or an object on each line. */
export function parseJson(text: string, warnings: Warnings): unknown {
  const blank = (found: string, string?: string): string => string ?? found.replace(/[^\n]/g, ' ')
  const source = text
    .replace(/[^\S\n\t]/g, ' ')
    .replace(COMMENT, blank)
    .replace(TRAILING_COMMA, blank)
  const lines = source
    .trim()
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
  const listed = lines.length > 1 && lines.every((line) => /^\{.*\}$/.test(line))

  let keys = 0
  function count(this: unknown, _key: string, value: unknown): unknown {
    if (!Array.isArray(this)) keys++
    return value
  }
  try {
    const value: unknown = JSON.parse(listed ? `[${lines.join()}]` : source, count)
    // The parser counts the root as one more key, and keeps only the last of two that are alike.
    const written = [...source.matchAll(STRING_OR_KEY)].filter(([, colon]) => colon).length
    if (written >= keys)
      warnings.add('A key is repeated in the JSON. Only its last value was read.')
    return value
  } catch (error) {
    throw new PackRefusal(
      'This JSON is cut short, or has a mistake such as a missing comma, bracket or straight quote.',
      faultyLine(source, error),
    )
  }
}

/** Browsers word the error differently, and some give no place at all. */
function faultyLine(source: string, error: unknown): string | undefined {
  const message = error instanceof Error ? error.message : ''
  const position = /position (\d+)/.exec(message)?.[1]
  if (position === undefined) return /line \d+/.exec(message)?.[0]
  return `line ${source.slice(0, Number(position)).split('\n').length}`
}
