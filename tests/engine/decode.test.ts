import { expect, test } from 'vitest'
import { decodeText } from '../../src/engine/decode'

const bytes = (text: string) => Buffer.from(text, 'latin1')

test('a byte order mark wins over the encoding named, and is not part of the text', () => {
  const marked = Buffer.from('\ufeffŁódź', 'utf16le')
  expect(decodeText(marked, 'windows-1250')).toEqual({
    text: 'Łódź',
    encoding: 'UTF-16LE',
    hasMark: true,
  })
})

test('bytes that are not UTF-8 give no text until their encoding is named', () => {
  expect(decodeText(bytes('\xa3\xf3d\x9f')).text).toBeNull()
  expect(decodeText(bytes('\xa3\xf3d\x9f'), 'windows-1250').text).toBe('Łódź')
})

test('a file that ends in the middle of a character is not valid', () => {
  expect(decodeText(Buffer.from('Café').subarray(0, -1)).text).toBeNull()
})
