import { readFileSync } from 'node:fs'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { packReader } from '../../../../src/games/spyfall/packs/read/readPack'
import { worded } from '../../kit/worded'
import { row, SAMPLE, textCell, workbookBomb, workbookWith } from '../../kit/workbooks'
import { outline, SEASIDE } from './reading'

async function read(bytes: Uint8Array) {
  const reading = worded(await packReader.file(new File([bytes], 'Ours.xlsx')))
  return reading.ok ? [outline(reading.value), reading.warnings.join(' ')] : reading.message
}

const HEAD = row(1, 'Location', 'Role 1', 'Role 2')

test.each([
  ['libreoffice.xlsx', /^$/],
  ['busy.xlsx', /“Scores” was left out.*“Our seaside pack” was read as the pack’s name.*“Notes”/],
])('%s, as a spreadsheet saved it, is read', async (name, warnings) => {
  const bytes = readFileSync(new URL(`fixtures/workbooks/${name}`, import.meta.url))
  expect(await read(bytes)).toEqual([SEASIDE, expect.stringMatching(warnings)])
})

test.each([
  ['a number', '<c r="B2"><v>0.30000000000000004</v></c>', 'Inn=0.3'],
  ['a formula', '<c r="B2" t="str"><f>"Co"&amp;"ok"</f><v>Cook</v></c>', 'Inn=Cook'],
  ['an error', '<c r="B2" t="e"><v>#N/A</v></c>', 'Inn=#N/A'],
  ['accents and markup', textCell('B2', 'Żeglarz &amp; &lt;b&gt;'), 'Inn=Żeglarz & <b>'],
])('a cell with %s reads as it shows', async (_, cell, location) => {
  expect(await read(workbookWith(HEAD + row(2, 'Inn', cell)))).toEqual([[location], ''])
})

test('a cell that the spreadsheet made a date is pointed out', async () => {
  const date = '<c r="A2" t="d"><v>2026-09-11T00:00:00Z</v></c>'
  expect(await read(workbookWith(HEAD + row(2, date, 'Cook')))).toEqual([
    ['2026-09-11=Cook'],
    'Row 2: A cell holds a date. Check it.',
  ])
})

test('rows are numbered as the sheet has them, and formatting down to its end costs nothing', async () => {
  const styled = '<row r="1048576"><c r="XFD1048576" s="0"/></row>'
  expect(await read(workbookWith(HEAD + row(2, 'Inn', 'Cook') + styled))).toEqual([
    ['Inn=Cook'],
    '',
  ])
  expect(await read(workbookWith(HEAD + row(7, '', 'Cook', 'Maid')))).toMatch(
    /^Row 7: .*no location/,
  )
})

test('a cover sheet is not taken for the pack', async () => {
  const busy = unzipSync(readFileSync(new URL('fixtures/workbooks/busy.xlsx', import.meta.url)))
  const cover = unzipSync(workbookWith(row(1, 'Made by 5B')))['xl/worksheets/sheet1.xml']
  const bytes = zipSync({ ...busy, 'xl/worksheets/sheet1.xml': cover })
  expect(await read(bytes)).toBe('The first sheet is nearly empty. Move “Places” to the front.')
})

test('a workbook that is cut short anywhere is refused, or read whole', async () => {
  const whole = await read(SAMPLE)
  for (let length = 4; length < SAMPLE.length; length += 37) {
    const cut = await read(SAMPLE.subarray(0, length))
    if (typeof cut !== 'string') expect(cut).toEqual(whole)
  }
  expect(await read(SAMPLE.subarray(0, 2000))).toMatch(/damaged or cut short/)
})

test.each([
  ['an .ods', { mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet') }],
  ['a Numbers', { 'Index/Document.iwa': new Uint8Array(9) }],
])('%s workbook gets the advice to save it again', async (_, parts) => {
  expect(await read(zipSync(parts))).toMatch(/Numbers or \.ods.*\.xlsx or CSV/)
})

const shared = strToU8(`<sst><si><t>${'a'.repeat(2 ** 20)}</t></si></sst>`)
const repeats = Array.from({ length: 5000 }, (_, at) =>
  row(at + 1, `<c r="A${at + 1}" t="s"><v>0</v></c>`),
)

test.each([
  ['unpacks to 100 MB', () => workbookBomb(100), /4 MB/],
  ['does so and claims not to', () => workbookBomb(100, true), /4 MB/],
  [
    'has one cell in its far corner',
    () => workbookWith(row(1048576, textCell('XFD1048576', 'a'))),
    /very far/,
  ],
  [
    'repeats a long text',
    () => workbookWith(repeats.join(''), { 'xl/sharedStrings.xml': shared }),
    /4 MB/,
  ],
])(
  'a workbook that %s is refused within a second, in bounded memory',
  async (_, make, message) => {
    const bytes = make()
    const used = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers
    const [before, started] = [used(), process.cpuUsage()]
    expect(await read(bytes)).toMatch(message)
    expect(process.cpuUsage(started).user).toBeLessThan(1_000_000)
    expect(used() - before).toBeLessThan(64 * 2 ** 20)
  },
  60_000,
)
