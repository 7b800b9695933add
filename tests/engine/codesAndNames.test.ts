import { expect, test } from 'vitest'
import { drawCode, joinLink, readCode } from '../../src/engine/code'
import { distinctName, nameProblem } from '../../src/engine/name'
import { seededRandom } from '../support/random'

test.each([
  'AB10Z1',
  ' ab1-0z1 ',
  'abI Ozl',
  'AB1–0Z1',
  'Join: https://a.example/p/#/join/AB10Z1 now',
])('%j reads as the code AB10Z1', (text) => expect(readCode(text)).toBe('AB10Z1'))

test.each(['', 'AB10Z', 'AB10Z11', 'AB10ZU', 'https://a.example/'])('%j is no code', (text) =>
  expect(readCode(text)).toBeNull(),
)

test('a drawn code is read back from its link', () => {
  const code = drawCode(seededRandom(3))
  expect(joinLink('https://a.example/p/#/room', code)).toBe(`https://a.example/p/#/join/${code}`)
  expect(readCode(joinLink('https://a.example/', code))).toBe(code)
})

test('a name has 20 characters as a reader counts them, and 200 bytes', () => {
  expect(nameProblem('👍🏽'.repeat(20))).toBeNull()
  expect(nameProblem('👍🏽'.repeat(21))).toBe('name-too-long')
  expect(nameProblem('👨‍👩‍👧‍👦'.repeat(8))).toBeNull()
  expect(nameProblem('👨‍👩‍👧‍👦'.repeat(9))).toBe('name-too-long')
})

test('a number tells like names apart, within the limit', () => {
  expect(distinctName('ADA', ['Ada', 'ada 2'])).toBe('ADA 3')
  expect(distinctName('x'.repeat(20), ['X'.repeat(20)])).toBe(`${'x'.repeat(18)} 2`)
})
