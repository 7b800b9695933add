import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate'
import readWorkbook, { type Sheet } from 'read-excel-file/universal'
import { excerpt, FileRefusal, type Warnings } from './report'
import { checkUnpacked, feed } from './unpack'

/** The library fills in every cell up to the farthest, however few hold anything. */
const MAX_CELLS = 1_000_000
const MAX_COVER_CELLS = 3
const EMPTY_CELL = /<(?:\w+:)?c\b[^<>]*\/>/g
const EMPTY_ROW = /<(?:\w+:)?row\b[^<>]*(?:\/>|><\/(?:\w+:)?row>)/g
const ADDRESS = /\s(?!xmlns)(?:\w+:)?r\s*=\s*["']([A-Z]*)([^"']*)/g

const DAMAGED = { code: 'file-workbook-damaged' }

const countOf = ({ data }: Sheet): number => data.flat().filter((cell) => cell !== null).length

/** The cells of the first sheet that has any, as text. */
export async function readSheet(bytes: Uint8Array, warnings: Warnings): Promise<string[][]> {
  const parseNumber = (digits: string): number => Number(Number(digits).toPrecision(15))
  const open = async (): Promise<Sheet[]> => readWorkbook(checkedCopy(bytes), { parseNumber })
  const sheets = await open().catch((error: unknown) => {
    throw error instanceof FileRefusal ? error : new FileRefusal(DAMAGED)
  })
  const [first, ...others] = sheets.filter(({ data }) => data.length > 0)
  const isCover = first && countOf(first) <= MAX_COVER_CELLS
  const fuller = isCover && others.find((other) => countOf(other) > MAX_COVER_CELLS)
  if (fuller) throw new FileRefusal({ code: 'file-cover-sheet', name: excerpt(fuller.sheet) })
  for (const { sheet } of others) warnings.add({ code: 'file-sheet-left', name: excerpt(sheet) })
  // One long text can stand in any number of cells.
  let size = 0
  return (first?.data ?? []).map((row, at) =>
    row.map((cell) => {
      if (cell instanceof Date)
        warnings.add({ code: 'file-date-cell' }, { kind: 'row', at: at + 1 })
      const text = cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '') : String(cell ?? '')
      checkUnpacked((size += text.length))
      return text
    }),
  )
}

/** The library trusts the sizes that a file claims, so it is given only what has been measured. */
function checkedCopy(bytes: Uint8Array): Uint8Array {
  const parts = new Map<string, string>()
  let [size, cells] = [0, 0]
  const zip = new Unzip((file) => {
    file.ondata = (error, chunk) => {
      if (error) throw error
      checkUnpacked((size += chunk.length))
      parts.set(file.name, (parts.get(file.name) ?? '') + strFromU8(chunk, true))
    }
    if (/^xl\/.*\.(?:xml|rels)$/.test(file.name)) file.start()
  })
  zip.register(UnzipInflate)
  feed(zip, bytes)
  if (!parts.has('xl/workbook.xml'))
    throw new FileRefusal(parts.size > 0 ? DAMAGED : { code: 'file-is-zip' })
  const kept = [...parts].map(([name, whole]) => {
    // An error such as #N/A stays as the text that a CSV would have, and is not passed over.
    const xml = whole.replace(EMPTY_CELL, '').replace(EMPTY_ROW, '').replaceAll('t="e"', 't="str"')
    if (xml.includes('sheetData')) cells += cellsIn(xml)
    return [name, strToU8(xml, true)]
  })
  if (!(cells <= MAX_CELLS)) throw new FileRefusal({ code: 'file-far-cells' })
  return zipSync(Object.fromEntries(kept), { level: 0 })
}

function cellsIn(sheet: string): number {
  let [rows, columns] = [0, 1]
  for (const [, letters = '', row] of sheet.matchAll(ADDRESS)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
    ;[rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)]
  }
  return rows * columns
}
