import { findHeader } from './header'
import { majority } from './majority'
import { PackRefusal } from './report'
import { DELIMITERS, peekRows } from './rows'
import type { Delimiter } from './rows'

export type Form = { is: 'json' } | { is: 'text' } | { is: 'table'; delimiter: string }

const SAMPLED_CHARACTERS = 100_000
const JSON_START =
  /^(?:\{\s*(?:["'“}/]|\w+\s*:|$)|\[\s*(?:[{["'“/]|\]?$|(?:null|[\d.]+)\s*(?:,|\]$)))/
const LEADING_COMMENTS = /^(?:\s*(?:\/\/.*|\/\*[^]*?\*\/))*/
const WEB_PAGE = /^<(?:\?xml|!doctype|html|table|meta)\b/i
/** Word and Notes put a tab after a bullet or a number. */
const TABBED_MARKER = /^(?:[^\p{L}\p{N}\p{Emoji}]|\*|\d+[.)])\t/u
const TIME_OF_DAY = /\d:(?=\d)/g
const SEP_LINE = /^"?sep=(.)/i
/** The first thing on a line that separates a name from its roles. */
const FIRST_SEPARATOR = /[\t;,|:：]| [-–—=] | -?[>→] | \((?=[^()]*,)/

/** Decides from its content whether a text is JSON, a table or a list. */
export function detectForm(text: string): Form {
  const sample = text.trimStart().slice(0, SAMPLED_CHARACTERS).trimEnd()
  if (JSON_START.test(sample.replace(LEADING_COMMENTS, '').trim())) return { is: 'json' }
  if (WEB_PAGE.test(sample)) {
    throw new PackRefusal(
      'This is a web page or an XML file. Save the table as CSV, and import that.',
    )
  }
  const delimiter = SEP_LINE.exec(sample)?.[1] ?? headerDelimiter(sample) ?? usualDelimiter(sample)
  return delimiter === undefined ? { is: 'text' } : { is: 'table', delimiter }
}

function headerDelimiter(sample: string): Delimiter | undefined {
  return DELIMITERS.find((delimiter) => findHeader(peekRows(sample, delimiter))?.certain)
}

/** Each line votes for its first separator, so that commas among the roles count for nothing. */
function usualDelimiter(sample: string): Delimiter | undefined {
  const lines = sample
    .replace(/"[^"]*"/g, '""')
    .split('\n')
    .map((line) => line.trim().replace(TABBED_MARKER, ''))
    .filter((line) => line !== '')
  if (majority(lines, (line) => line.includes('\t') && !/[:：] ?\t/.test(line))) return '\t'

  const firsts = lines.flatMap(
    (line) => FIRST_SEPARATOR.exec(line.replace(TIME_OF_DAY, '0'))?.[0] ?? [],
  )
  const votes = (delimiter: string): number => firsts.filter((first) => first === delimiter).length
  const best = DELIMITERS.reduce((a, b) => (votes(b) > votes(a) ? b : a))
  const asText = firsts.length - DELIMITERS.reduce((sum, delimiter) => sum + votes(delimiter), 0)
  // A spreadsheet's only column: no separators, but quotes round any cell that has a comma.
  if (firsts.length === 0) return lines.includes('""') ? ',' : undefined
  if (votes(best) <= asText) return undefined
  const prose = best === ',' && lines.every((line) => !/,(?! )/.test(line))
  return prose && !majority(lines, (line) => line.includes(',')) ? undefined : best
}
