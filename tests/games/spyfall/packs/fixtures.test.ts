import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readPackBytes } from '../../../../src/games/spyfall/packs/read/readPack'
import expected from './fixtures/expected.json'

test.each(Object.entries(expected))('%s gives its expected result', (name, result) => {
  const bytes = readFileSync(new URL(`fixtures/${name}`, import.meta.url))
  const encoding = 'encoding' in result ? result.encoding : undefined
  if (encoding) expect(readPackBytes(bytes)).toMatchObject({ ok: false, needsEncoding: true })
  const reading = readPackBytes(bytes, '', encoding)
  if ('refused' in result) {
    expect(reading).toEqual({
      ok: false,
      message: expect.stringMatching(RegExp(result.refused, 'i')),
    })
    return
  }
  if (!reading.ok) throw new Error(reading.message)
  expect(reading.pack.locations).toStrictEqual(result.locations)
  if ('warns' in result) expect(reading.warnings).not.toEqual([])
})
