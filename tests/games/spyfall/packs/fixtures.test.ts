import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { packReader } from '../../../../src/games/spyfall/packs/read/readPack'
import { worded } from '../../kit/worded'
import expected from './fixtures/expected.json'

test.each(Object.entries(expected))('%s gives its expected result', async (name, result) => {
  const file = new File([readFileSync(new URL(`fixtures/${name}`, import.meta.url))], 'pack')
  const encoding = 'encoding' in result ? result.encoding : undefined
  if (encoding)
    expect(worded(await packReader.file(file))).toMatchObject({ ok: false, needsEncoding: true })
  const reading = worded(await packReader.file(file, encoding))
  if ('refused' in result) {
    expect(reading).toEqual({
      ok: false,
      message: expect.stringMatching(RegExp(result.refused, 'i')),
    })
    return
  }
  if (!reading.ok) throw new Error(reading.message)
  expect(reading.value.locations).toStrictEqual(result.locations)
  if ('warns' in result) expect(reading.warnings).not.toEqual([])
})
