import { expect, test } from 'vitest'
import { decodeText } from '../../../src/engine/decode'
import {
  encodingOptions,
  ENCODINGS,
  usualEncoding,
} from '../../../src/games/kit/ui/shelf/encodings'

test.each([
  ['en-GB', 'windows-1252'],
  ['pl', 'windows-1250'],
  ['sr', 'windows-1251'],
  ['sr-Latn-RS', 'windows-1250'],
  ['zh-CN', 'gb18030'],
  ['zh-TW', 'big5'],
  ['en-US@posix', 'windows-1252'],
])('the list for %s starts at %s', (language, encoding) => {
  expect(usualEncoding(language)).toBe(encoding)
})

test('the decoder knows every encoding that is offered', () => {
  for (const { value } of ENCODINGS) expect(decodeText(new Uint8Array(), value).text).toBe('')
})

test('each encoding has a label of its own', () => {
  expect(new Set(encodingOptions().map(({ label }) => label)).size).toBe(ENCODINGS.length)
})
