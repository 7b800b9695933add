import Papa from 'papaparse'
import { unescapeFormula } from '../../../engine/csv'
import { normalised } from '../../../engine/text'
import { excerpt, type Place, type Warnings } from '../../kit/files/report'
import { CELL_SEPARATORS } from '../../kit/files/signs'
import type { Line } from './entries'
import { KINDS, type Kind } from './list'

const MAX_ROWS_ABOVE = 10
const MAX_HEADING_CHARACTERS = 20
/** In each of the app's languages. */
const HEADINGS: Readonly<Record<Kind, readonly string[]>> = {
  words: `word words palabra palabras palavra palavras mot mots wort wörter słowo słowa wyraz wyrazy
    слово слова 单词 词语 単語 言葉 كلمة الكلمة كلمات الكلمات`.split(/\s+/),
  sentences:
    `sentence sentences frase frases oración oraciones phrase phrases satz sätze zdanie zdania
    предложение предложения 句子 文 文章 例文 جملة الجملة جمل الجمل`.split(/\s+/),
}
/** A French heading, but without a capital more likely one of a list of English words. */
const ALSO_A_WORD = /^phrases?$/
/** A title or a remark, and no word of the list. */
const REMARK = /\S\s+\S|[:：]/

type Rows = readonly (readonly string[])[]

function kindHeaded(cell: string): Kind | undefined {
  if (cell.length > MAX_HEADING_CHARACTERS || ALSO_A_WORD.test(cell)) return undefined
  const word = normalised(cell)
    .toLowerCase()
    .replace(/\s?[:：]$/, '')
  return KINDS.find((kind) => HEADINGS[kind].includes(word))
}

/** Beside other cells a heading has a capital, since "word" may be one of the words. */
function findHeading(rows: Rows): { row: number; column: number } | undefined {
  for (const [row, raw] of rows.slice(0, MAX_ROWS_ABOVE).entries()) {
    const cells = raw.map((cell) => cell.trim())
    const filled = cells.filter(Boolean)
    const column = cells.findIndex(
      (cell) => kindHeaded(cell) && (filled.length === 1 || !/^\p{Ll}/u.test(cell)),
    )
    if (column >= 0 && rows.slice(row + 1).some((below) => below[column])) return { row, column }
    if (filled.length > 0 && !REMARK.test(filled[0] ?? '')) return undefined
  }
  return undefined
}

/** The rows of a text that is a table with such a heading. */
export function headedTable(text: string): Rows | undefined {
  const parse = (delimiter: string, preview = 0): Rows =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview }).data
  const widthBy = (delimiter: string): number => {
    const top = parse(delimiter, 2 * MAX_ROWS_ABOVE)
    return top[findHeading(top)?.row ?? -1]?.length ?? 0
  }
  const widths = CELL_SEPARATORS.map(widthBy)
  const delimiter = CELL_SEPARATORS[widths.indexOf(Math.max(1, ...widths))]
  return delimiter ? parse(delimiter) : undefined
}

/** The column that is headed "Word" or "Sentence", if there is one. The rest is left out. */
export function headedColumn(
  rows: Rows,
  warnings: Warnings,
): { kind: Kind; lines: Line[] } | undefined {
  const heading = findHeading(rows)
  if (!heading) return undefined
  const { row, column } = heading
  const label = rows[row]?.[column]?.trim() ?? ''
  const quoted = excerpt(label)
  const lines = rows.flatMap((cells, at) => {
    const where: Place = { kind: 'row', at: at + 1 }
    const text = unescapeFormula(cells[column]?.trim() ?? '')
    const isLost =
      at !== row && cells.some((cell, other) => cell.trim() && (at < row || other !== column))
    if (isLost) warnings.add({ code: 'typing-list-only-under', text: quoted }, where)
    return at > row && text ? { where, text } : []
  })
  warnings.add({ code: 'typing-list-heading', text: quoted }, { kind: 'row', at: row + 1 })
  return { kind: kindHeaded(label) ?? 'words', lines }
}
