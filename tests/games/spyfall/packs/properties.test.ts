import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import Papa from 'papaparse'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { fromText, toText } from '../../../../src/games/spyfall/packs/asText'
import { checkFields } from '../../../../src/games/spyfall/packs/edit'
import { PackSchema, type Location } from '../../../../src/games/spyfall/packs/pack'
import { packReader } from '../../../../src/games/spyfall/packs/read/readPack'
import { tidy } from '../../../../src/games/kit/files/tidy'
import { writeCsv, writeJson } from '../../../../src/games/spyfall/packs/write'
import { worded } from '../../kit/worded'
import { read } from './reading'

const RUNS = { seed: 6, numRuns: 200 }
const TRICKY = [
  ...'=+-@\'",;:|#*•/\\()[]{}<>  1é𠮷🌊：，、；（）\u060c\u061b',
  ...[
    'Location',
    'Role 1',
    'Icon',
    'Pack',
    'Spy',
    '地点',
    '角色',
    'sep=;',
    '```',
    '1. ',
    '- ',
    ' - ',
    ' / ',
    'and ',
    'a',
    '⛴️',
  ],
]

const piece = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...TRICKY) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
)
const text = fc
  .string({ unit: piece, minLength: 1, maxLength: 5 })
  .map(tidy)
  .filter((typed) => typed !== '')
const fields = fc.record({
  name: text,
  icon: fc.constantFrom('', '', '🌊', '🏴‍☠️', '#️⃣', '🇫🇷', '▪️', '☑️'),
  roles: fc.array(text, { maxLength: 4 }).map((roles) => roles.join('\n')),
})
/** Whatever can be typed into the editor. */
const pack = fc.record({
  name: text,
  locations: fc
    .array(fields, { minLength: 1, maxLength: 5 })
    .map((typed) =>
      typed.reduce<Location[]>(
        (made, next) => made.concat(checkFields(next, made).location ?? []),
        [],
      ),
    ),
})

test.each([
  ['JSON', writeJson],
  ['CSV', writeCsv],
])('any pack survives export and import as %s', (_, write) => {
  fc.assert(
    fc.property(pack, (made) => void expect(read(write(made)).pack).toEqual(made)),
    RUNS,
  )
})

test('any pack survives being edited as text', () => {
  fc.assert(
    fc.property(pack, ({ locations }) => {
      expect(fromText(toText(locations))).toEqual({ ok: true, locations, warnings: [] })
    }),
    RUNS,
  )
})

test('no cell of an exported CSV is a formula', () => {
  fc.assert(
    fc.property(pack, (made) => {
      const cells = Papa.parse<string[]>(writeCsv(made), { delimiter: ',' }).data.flat()
      expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([])
    }),
    RUNS,
  )
})

const folder = new URL('fixtures/', import.meta.url)
const samples = readdirSync(folder, { withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map(({ name }) => name)
  .sort()
  .map((name) => readFileSync(new URL(name, folder)))
const soup = fc
  .string({
    unit: fc.oneof(piece, fc.constantFrom('\n', '\n', '\r', '\t', ',')),
    maxLength: 40,
    size: 'max',
  })
  .map((typed) => Buffer.from(typed))
const damaged = fc
  .tuple(fc.constantFrom(...samples), fc.nat(300), fc.nat(20), fc.oneof(soup, fc.uint8Array()))
  .map(([file, at, cut, added]) =>
    Buffer.concat([file.subarray(0, at), added, file.subarray(at + cut)]),
  )
const json = fc
  .jsonValue()
  .chain((value) =>
    fc.constantFrom(value, { locations: value }, [{ name: 'A', roles: value, icon: value }]),
  )
  .map((value) => Buffer.from(JSON.stringify(value)))

test.each([
  ['any bytes', fc.uint8Array({ maxLength: 200, size: 'max' })],
  ['any jumble of separators', soup],
  ['any damaged samples', damaged],
  ['any JSON values', json],
])('%s give a valid pack or a named refusal', (_, files: fc.Arbitrary<Uint8Array>) => {
  fc.assert(
    fc.property(files, (bytes) => {
      const reading = worded(packReader.encoded(bytes, 'Ours'))
      if (!reading.ok) return void expect(reading.message).toMatch(/\w+ \w+ \w+.*\.$/)
      expect(v.is(PackSchema, reading.value)).toBe(true)
      expect(read(writeCsv(reading.value)).pack).toStrictEqual(reading.value)
    }),
    RUNS,
  )
})
