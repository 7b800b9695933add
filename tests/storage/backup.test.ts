import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test, vi } from 'vitest'
import { formatBackup, readBackup } from '../../src/storage/backupFile'
import { parseBackup } from '../../src/storage/backupParser'
import { BackupRefusal } from '../../src/storage/backupRefusal'
import { best, bests, fillDisk, loadPage, MONDAY, refusalOf } from './device'

const NOW = new Date(MONDAY)
const row = (key: string, value: unknown, more = {}) => ({
  game: 'darts',
  kind: 'best',
  key,
  version: 2,
  value,
  ...more,
})
const json = (rows: unknown, more = {}) =>
  JSON.stringify({ format: 'parlour-backup', version: 1, rows, ...more })
const file = (...parts: BlobPart[]) => new Blob(parts)

test('a backup restored into an empty profile gives the same data, and no seat or room', async () => {
  const old = await loadPage()
  await old.writeRow(bests, 'Zoë/🎯', best(60))
  await old.writeRow(bests, 'bo', best(40))
  await old.writeLocals({ seat: 'secret-token', room: 'secret-room' })
  const { text } = await old.makeBackup([bests], NOW)
  expect(text).not.toContain('secret')

  const fresh = await loadPage()
  expect(await fresh.restoreBackup(file(text), [bests])).toMatchObject({ added: 2, lasting: true })
  expect(await fresh.listRows(bests)).toEqual(await old.listRows(bests))
  expect((await fresh.makeBackup([bests], NOW)).text).toBe(text)
})

test('a restore keeps the better record, adds what is missing, and does nothing twice', async () => {
  const page = await loadPage()
  await page.writeRow(bests, 'ann', best(60))
  await page.writeRow(bests, 'bo', best(10))
  await page.writeRow(bests, 'di', best(5))
  const backup = file(
    json([row('ann', best(20)), row('bo', best(40)), row('cy', 30, { version: 1 })]),
  )

  expect(await page.restoreBackup(backup, [bests])).toMatchObject({
    added: 1,
    merged: 1,
    unchanged: 1,
  })
  const once = await page.listRows(bests)
  expect(once.rows.map(({ value }) => value.score)).toEqual([60, 40, 30, 5])
  expect(await page.restoreBackup(backup, [bests])).toMatchObject({
    added: 0,
    merged: 0,
    unchanged: 3,
  })
  expect(await page.listRows(bests)).toEqual(once)
})

test('a backup says how many damaged rows it left out, and a restore mends one', async () => {
  const page = await loadPage()
  await page.writeRow({ ...bests, schema: v.any() }, 'ann', 'rubbish')
  expect((await page.makeBackup([bests], NOW)).leftOut).toBe(1)
  await page.restoreBackup(file(json([row('ann', best(20))])), [bests])
  expect(await page.readRow(bests, 'ann')).toEqual(best(20))
})

test('a restore that runs out of space half-way changes nothing', async () => {
  const page = await loadPage()
  await page.writeRow(bests, 'ann', best(1))
  fillDisk(2)
  const backup = file(json(['ann', 'bo', 'cy'].map((key) => row(key, best(9)))))
  expect(await refusalOf(page.restoreBackup(backup, [bests]))).toContain('no space')
  expect((await page.listRows(bests)).rows).toEqual([{ key: 'ann', value: best(1) }])
})

test('deleting everything takes seats and rows alike', async () => {
  const page = await loadPage()
  await page.writeRow(bests, 'ann', best(1))
  await page.writeLocal('seat', 1)
  expect(await page.deleteEverything()).toBe(true)
  expect((await page.listRows(bests)).rows).toEqual([])
  expect(await page.listLocal('', v.any())).toEqual([])
})

describe('a bad file is refused by its cause, and changes nothing', () => {
  const good = row('ann', best(99))
  test.each([
    ['empty', '', 'is empty'],
    ['a picture', new Uint8Array([0x89, 0x50, 0x4e, 0x47]), 'isn’t a Parlour backup'],
    ['other JSON', '[1, 2]', 'isn’t a Parlour backup'],
    ['a pack', '{"format":"parlour-pack"}', 'location pack, not a backup'],
    ['cut short', json([good, good]).slice(0, -30), 'cut short'],
    ['a stray comma', '{\n"format": "parlour-backup",\n}', 'broken its JSON, at line 3'],
    ['a bare word', '{\n"format": "parlour-backup",\n"rows": none\n}', 'at line 3'],
    ['endless nesting', `["parlour-backup",${'['.repeat(200_000)}`, 'cut short'],
    ['Windows-1252', Buffer.from(json([row('Zoë', best(1))]), 'latin1'), 'save it as UTF-8'],
    ['a later version', json([good], { version: 2 }), 'newer Parlour'],
    ['a later row', json([good, row('bo', {}, { version: 3 })]), 'newer Parlour'],
    [
      'an unknown kind',
      json([good, row('bo', {}, { game: 'go' })]),
      'Entry 2 of this backup is a “go best”',
    ],
    ['no rows', json(undefined), '“rows”'],
    ['a row with no key', json([good, row('bo', best(1), { key: null })]), 'entry 2 has a'],
    ['one row twice', json([good, good]), 'entry 2 (darts record) is in it twice'],
    ['a score as text', json([good, row('bo', { ...best(1), score: '1' })]), '“score”'],
    ['a date in seconds', json([good, row('bo', { score: 1, at: MONDAY / 1000 })]), '“at”'],
    ['a date in microseconds', json([good, row('bo', { score: 1, at: MONDAY * 1000 })]), '“at”'],
  ])('%s', async (_, content, cause) => {
    const page = await loadPage()
    await page.writeRow(bests, 'ann', best(1))
    expect(await refusalOf(page.restoreBackup(file(content), [bests]))).toContain(cause)
    expect((await page.listRows(bests)).rows).toEqual([{ key: 'ann', value: best(1) }])
  })
})

test('a file of 20 MB is read, and one a byte larger is refused unread', async () => {
  const full = json([row('ann', best(1))]).padEnd(20 * 1024 * 1024)
  expect(await readBackup(file(full), [bests], parseBackup)).toHaveLength(1)
  const over = file(full, ' ')
  const read = vi.spyOn(over, 'arrayBuffer')
  expect(await refusalOf(readBackup(over, [bests], parseBackup))).toContain('over 20 MB')
  expect(read).not.toHaveBeenCalled()
})

test('no backup is made that would be too large to restore', async () => {
  const page = await loadPage()
  const texts = { ...bests, schema: v.any() }
  await page.writeRow(texts, 'long', 'x'.repeat(20 * 1024 * 1024))
  expect(await refusalOf(page.makeBackup([texts], NOW))).toContain('over 20 MB')
})

test.each([
  ['with a BOM and CRLF', (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['as big-endian UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a backup saved again %s reads the same', async (_, save) => {
  const rows = [{ kind: bests, key: 'Zoë 🎯', value: best(1) }]
  expect(await readBackup(file(save(formatBackup(rows, NOW))), [bests], parseBackup)).toEqual(rows)
})

test('any damage to a backup gives whole rows or a refusal, never another error', async () => {
  const bytes = Buffer.from(json([row('ann', best(1)), row('bo', 2, { version: 1 })]))
  const spliced = fc
    .tuple(fc.nat(bytes.length), fc.nat(12), fc.uint8Array({ maxLength: 3 }))
    .map(([at, cut, put]) => file(bytes.subarray(0, at), put, bytes.subarray(at + cut)))
  const reshaped = fc.jsonValue().map((value) => file(json([row('ann', value), value])))
  await fc.assert(
    fc.asyncProperty(fc.oneof(spliced, reshaped), (damaged) =>
      readBackup(damaged, [bests], parseBackup).then(
        (rows) => rows.every(({ value }) => v.is(bests.schema, value)),
        (error) => error instanceof BackupRefusal,
      ),
    ),
    { seed: 6, numRuns: 500 },
  )
})
