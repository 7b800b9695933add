import { readFileSync } from 'node:fs'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'

export const SAMPLE = readFileSync('tests/games/spyfall/packs/fixtures/workbook.xlsx')
const SHEET = 'xl/worksheets/sheet1.xml'

/** The sample workbook with other rows in its sheet, and any other parts changed. */
export function workbookWith(rows: string, parts: Record<string, Uint8Array> = {}) {
  const files = unzipSync(SAMPLE)
  const sheet = strFromU8(files[SHEET]).replace(
    /<sheetData>.*<\/sheetData>/s,
    () => `<sheetData>${rows}</sheetData>`,
  )
  return zipSync({ ...files, [SHEET]: strToU8(sheet), ...parts })
}

export const textCell = (at: string, text: string) =>
  `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`

export function row(number: number, ...texts: string[]) {
  const cells = texts.map((text, at) =>
    text.startsWith('<c') ? text : textCell('ABCDEFG'[at] + number, text),
  )
  return `<row r="${number}">${cells.join('')}</row>`
}

/** A small file whose sheet unpacks to so many megabytes. With `lies`, it claims to be small. */
export function workbookBomb(megabytes: number, lies = false) {
  const bytes = Buffer.from(
    workbookWith('', { [SHEET]: new Uint8Array(megabytes * 2 ** 20).fill(32) }),
  )
  const size = Buffer.alloc(4)
  size.writeUInt32LE(megabytes * 2 ** 20)
  for (let at = bytes.indexOf(size); lies && at >= 0; at = bytes.indexOf(size))
    bytes.writeUInt32LE(1000, at)
  return bytes
}
