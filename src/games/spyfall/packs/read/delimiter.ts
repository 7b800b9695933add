import { majority } from '../../../kit/files/majority'
import { COLONS, COMMAS, SEMICOLONS } from '../../../kit/files/signs'
import { findHeader } from './header'
import { DELIMITERS, peekRows } from './rows'

/** Word and Notes put a tab after a bullet or a number. */
const TABBED_MARKER = /^(?:[^\p{L}\p{N}\p{Emoji}]|\*|\d+[.)])\t/u
const TIME_OF_DAY = /\d[:：](?=\d)/g
/** In Parlour's own export, a role such as “Guard;Location” must not pass for a header. */
const OWN_HEADER = /^Location,Icon,Role 1,/
const SEP_LINE = /^"?sep=(.)/i
/** The first thing on a line that separates a name from its roles. */
const FIRST_SEPARATOR = RegExp(
  String.raw`[\t|${SEMICOLONS}${COMMAS}${COLONS}]| [-–—=] | -?[>→] |(?: \(|（)(?=[^()（）]*[${COMMAS}])`,
)

/** Undefined for a text that is a list, and no table. */
export function findDelimiter(sample: string): string | undefined {
  if (OWN_HEADER.test(sample)) return ','
  const hasHeader = (delimiter: string): unknown => findHeader(peekRows(sample, delimiter))?.certain
  return SEP_LINE.exec(sample)?.[1] ?? DELIMITERS.find(hasHeader) ?? usualDelimiter(sample)
}

/** Each line votes for its first separator, so that commas among the roles count for nothing. */
function usualDelimiter(sample: string): string | undefined {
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
  // Only a Latin comma with no space after it is a sign of a spreadsheet.
  const prose = best === ',' ? lines.every((line) => !/,(?! )/.test(line)) : COMMAS.includes(best)
  return prose && !majority(lines, (line) => line.includes(best)) ? undefined : best
}
