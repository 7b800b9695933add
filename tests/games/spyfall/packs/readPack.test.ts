import { expect, test, vi } from 'vitest'
import { MAX_FILE_BYTES } from '../../../../src/games/kit/files/limits'
import { packReader } from '../../../../src/games/spyfall/packs/read/readPack'
import { writeCsv, writeJson } from '../../../../src/games/spyfall/packs/write'
import { worded } from '../../kit/worded'
import { largestPack } from './largest'
import { outline, read, refusal } from './reading'

const TEXT = 'Café: Chef’s mate, €5 poet'
const READ = ['Café=Chef’s mate|€5 poet']
const latin = (text: string) => Buffer.from(text, 'latin1')
const count = (length: number, word: string) => Array.from({ length }, (_, at) => `${word}${at}`)

test.each([
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['decomposed accents', Buffer.from(TEXT.normalize('NFD'))],
  ['no-break and zero-width spaces', Buffer.from(`\u200b${TEXT.replaceAll(' ', '\u00a0')}\x1a`)],
])('%s gives the same text', (_, bytes) => {
  expect(outline(read(bytes).pack)).toEqual(READ)
})

test.each([
  ['windows-1252', latin('Caf\xe9: Chef\x92s mate, \x805 poet')],
  ['macintosh', latin('Caf\x8e: Chef\xd5s mate, \xdb5 poet')],
  ['utf-16le', Buffer.from(TEXT, 'utf16le')],
  ['utf-16be', Buffer.from(TEXT, 'utf16le').swap16()],
])('%s with no BOM is refused for its encoding, and read once that is named', (encoding, bytes) => {
  expect(worded(packReader.encoded(bytes))).toEqual({
    ok: false,
    message: expect.stringContaining('encoding is not UTF-8'),
    needsEncoding: true,
  })
  expect(outline(read(bytes, '', encoding).pack)).toEqual(READ)
})

test('UTF-16 that happens to be valid UTF-8 is not read as that', () => {
  expect(worded(packReader.encoded(Buffer.from('Inn', 'utf16le')))).toMatchObject({
    needsEncoding: true,
  })
})

test.each([
  ['a PDF', latin('%PDF-1.7\n\xe2\xe3'), /PDF/],
  ['a photo', latin('\xff\xd8\xff\xe0\0\x10JFIF'), /not a text file/],
  ['a damaged file with a BOM', latin('\xef\xbb\xbfCaf\xe9'), /damaged/],
])('no encoding is asked for %s, or helps', (_, bytes, message) => {
  const refused = { ok: false, message: expect.stringMatching(message) }
  expect(worded(packReader.encoded(bytes))).toEqual(refused)
  expect(worded(packReader.encoded(bytes, '', 'windows-1252'))).toEqual(refused)
})

test('text that an earlier program garbled gets a warning', () => {
  expect(read('Inn\nCafÃ©').warnings.join()).toMatch(/Line 2: .*garbled/)
})

test.each([
  ['an old workbook', latin('\xd0\xcf\x11\xe0\xa1\xb1'), /old \.xls.*\.xlsx or CSV/],
  ['a picture', latin('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), /not a text file/],
  ['YAML with nested keys', latin('pack:\n  title: Ours\n'), /YAML/],
  ['YAML with a list of locations', latin('name: Ours\nlocations:\n  - Inn\n  - Pier'), /YAML/],
  ['YAML with roles', latin('- name: Inn\n  roles: [Cook, Maid]'), /YAML/],
  ['translations for gettext', latin('msgid "Bank"\nmsgstr "Banco"'), /translations/],
  ['translations as properties', latin('location.bank=Banco\nlocation.inn=Posada'), /translations/],
  ['translations as flat JSON', latin('{"location.bank": "Banco", "ok": "Vale"}'), /translations/],
  ['a program', latin('export const places = [\n  "Inn",\n]'), /program/],
  ['a word list', latin('{"format": "parlour-words", "version": 1}'), /word list/],
  ['rich text', latin('{\\rtf1\\ansi Inn}'), /rich text/],
  ['a web page', latin('<!DOCTYPE html><table>'), /web page/],
  ['Cyrillic in an old encoding', latin('\xcc\xe0\xff\xea'), /encoding/],
  ['UTF-16 cut short', Buffer.from('\ufeffInn', 'utf16le').subarray(0, -1), /cut short/],
  ['an empty file', latin(''), /no locations/],
])('%s is refused by name', (_, bytes, message) => {
  expect(refusal(bytes)).toMatch(message)
})

test('a pack at every limit is read whole in both forms', () => {
  const pack = largestPack()
  expect(read(writeJson(pack)).pack).toEqual(pack)
  expect(read(writeCsv(pack)).pack).toEqual(pack)
})

test.each([
  ['501 locations', count(501, 'Room ').join('\n'), /Line 501: .*500 locations/],
  ['a million lines', 'a\n'.repeat(1e6), /500 locations/],
  ['21 roles', `Inn\nBar: ${count(21, 'Cook ')}`, /Line 2: .*20 roles/],
  ['21 roles after a merge', `Inn: ${count(20, 'Cook ')}\ninn: Maid`, /Line 2: .*20 roles/],
  ['a name of 61 code points', '𐐷'.repeat(61), /Line 1: .*60 characters/],
  ['a role of 61 code points', `Location,Role\nInn,${'x'.repeat(61)}`, /Row 2: .*60 characters/],
])('%s is past a limit', (_, file, message) => {
  expect(refusal(file)).toMatch(message)
})

test('a 100 MB file is refused without being read', async () => {
  const file = { name: 'big.csv', size: 100 * 2 ** 20, arrayBuffer: vi.fn() }
  expect(worded(await packReader.file(file))).toEqual({
    ok: false,
    message: expect.stringContaining('4 MB'),
  })
  expect(file.arrayBuffer).not.toHaveBeenCalled()
})

test('the size limit is exact, and holds for a paste too', async () => {
  const full = 'Inn'.padEnd(MAX_FILE_BYTES)
  expect(outline(read(full).pack)).toEqual(['Inn'])
  expect(worded(await packReader.file(new File([`${full} `], 'a')))).toMatchObject({
    message: expect.stringContaining('4 MB'),
  })
  expect(packReader.text(`${full} `).ok).toBe(false)
})

test('one warning covers many rows', () => {
  const { warnings } = read(
    count(9, 'Room ')
      .map((name) => `${name}: Cook, cook`)
      .join('\n'),
  )
  expect(warnings).toEqual(['Line 1, line 2, line 3 and 6 more: A repeated role was merged.'])
})
