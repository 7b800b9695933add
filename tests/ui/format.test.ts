import { expect, test } from 'vitest'
import { t } from '../../src/language/t'
import { formatAge, formatClock, listNames } from '../../src/ui/format'

test('a clock shows 0:00 only when the time is over', () => {
  const clocks = [-5, 0, 1, 59_001, 600_000].map(formatClock)
  expect(clocks).toEqual(['0:00', '0:00', '0:01', '1:00', '10:00'])
})

test('names are listed as they are spoken, and a long list ends in a count', () => {
  const names = ['Ann', 'Bo', 'Cy', 'Di']
  const lists = [0, 1, 2, 3, 4].map((count) => listNames(names.slice(0, count), 3))
  expect(lists).toEqual(['', 'Ann', 'Ann and Bo', 'Ann, Bo and Cy', 'Ann, Bo and 2 others'])
})

test('only one of a thing is singular', () => {
  expect([0, 1, 2].map((count) => t('names-others', { count }))).toEqual([
    '0 others',
    '1 other',
    '2 others',
  ])
})

test.each([
  [-5000, 'a moment ago'],
  [59_999, 'a moment ago'],
  [60_000, '1 minute ago'],
  [7_199_000, '1 hour ago'],
  [3 * 86_400_000, '3 days ago'],
])('an age of %i ms reads “%s”', (ms, words) => expect(formatAge(ms)).toBe(words))
