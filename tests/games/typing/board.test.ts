import { describe, expect, test } from 'vitest'
import { newBoard, press } from '../../../src/games/typing/rules/board'
import type { ModeId } from '../../../src/games/typing/rules/settings'
import type { Course } from '../../../src/games/typing/rules/shapes'
import { accuracy, CHARTED_SECONDS, rates } from '../../../src/games/typing/rules/statistics'

function play(keys: string, mode: ModeId = 'classic', words = ['cat', 'cats', 'dog'], at = 0) {
  const course: Course = { mode, amount: 2000, words, closesAt: null, marks: false }
  return [...keys].reduce((board, key) => press(course, board, key, at), newBoard(course))
}

/** What the last key added to total, valid and correct. */
function counted(keys: string, mode?: ModeId, words?: string[]) {
  const [before, after] = [keys.slice(0, -1), keys].map((some) => play(some, mode, words).tally)
  return (['total', 'valid', 'correct'] as const).map((name) => after![name] - before![name])
}

describe('the statistics', () => {
  test.each([
    ['a letter that leaves the start of some word', 'do', [1, 1, 1]],
    ['any other letter', 'dx', [1, 0, 0]],
    ['a letter after a wrong one', 'xc', [1, 0, 0]],
    ['a letter that starts only a removed word', 'dog d', [1, 0, 0]],
    ['Backspace that deletes', 'd\b', [1, 0, 0]],
    ['Backspace on an empty buffer', '\b', [0, 0, 0]],
    ['Enter that removes a word', 'dog\n', [1, 0, 1]],
    ['Space that removes a word', 'dog ', [1, 0, 1]],
    ['Enter that fails', 'do\n', [1, 0, 0]],
    ['Space that fails', 'do ', [1, 0, 0]],
    ['Space on an empty buffer', ' ', [0, 0, 0]],
    ['a digit', 'd7', [0, 0, 0]],
    ['punctuation', 'd,', [0, 0, 0]],
  ])('%s', (_name, keys, expected) => {
    expect(counted(keys)).toEqual(expected)
  })

  test('accuracy is correct over total, and 0 with no keys', () => {
    expect(accuracy(play('dx\bog ').tally)).toBe(4 / 6)
    expect(accuracy(play('').tally)).toBe(0)
  })

  test('rates count removed words only, and a word is worth its letters and one more', () => {
    expect(rates(play('dog cats ca').tally, 2000)).toEqual({
      lettersPerSecond: 3.5,
      wordsPerSecond: 1,
      wordsPerMinute: 54,
    })
  })

  test('rates are 0 in the first tenth of a second', () => {
    expect(Object.values(rates(play('dog ').tally, 99))).toEqual([0, 0, 0])
    expect(rates(play('dog ').tally, 100).wordsPerSecond).toBe(10)
  })

  test('keys and errors are kept by second, for a bounded time', () => {
    expect(play('dx', 'classic', ['dog'], 2999).tally).toMatchObject({
      hits: [0, 0, 1],
      errors: [0, 0, 1],
    })
    expect(play('d', 'classic', ['dog'], CHARTED_SECONDS * 1000).tally).toMatchObject({
      hits: [],
      total: 1,
    })
  })
})

describe('the buffer', () => {
  test('words may be taken in any order, and only by their whole text', () => {
    expect(play('dog cats ')).toMatchObject({ left: [0], buffer: '' })
    expect(play('cat ')).toMatchObject({ left: [1, 2] })
  })

  test('stays when it equals no word', () => {
    expect(play('ca ')).toMatchObject({ left: [0, 1, 2], buffer: 'ca' })
  })

  test('takes letters in lower case, and no digits or punctuation', () => {
    expect(play('D-O9G!').buffer).toBe('dog')
  })

  test('keeps a wrong letter of any script until it is deleted', () => {
    expect(play('dÉ𐐀').buffer).toBe('dé𐐨')
    expect(play('dÉ𐐀\b\bog ').left).toEqual([0, 1])
  })

  test('does not grow without end under a held key', () => {
    expect(play('x'.repeat(5000)).buffer).toHaveLength(200)
  })

  test('in Rhythm Master only the first word counts, in the statistics too', () => {
    expect(counted('d', 'rhythm')).toEqual([1, 0, 0])
    expect(play('dog ', 'rhythm')).toMatchObject({ left: [0, 1, 2], buffer: 'dog' })
    expect(play('cat ', 'rhythm').left).toEqual([1, 2])
  })
})

describe('a sentence', () => {
  const words = ["It's", '"so-so",', 'Al.']
  const write = (keys: string) => play(keys, 'sentence', words)

  test('is compared with case, spaces and punctuation', () => {
    expect(counted('I', 'sentence', words)).toEqual([1, 1, 1])
    expect(counted("It's ", 'sentence', words)).toEqual([1, 1, 1])
    expect(counted('i', 'sentence', words)).toEqual([1, 0, 0])
    expect(counted('Its', 'sentence', words)).toEqual([1, 0, 0])
    expect(counted('it', 'sentence', words)).toEqual([1, 0, 0])
    expect(counted('I\n', 'sentence', words)).toEqual([0, 0, 0])
  })

  test('takes curly quotes and dashes as plain ones, and ends on its last character', () => {
    const board = write('It’s\u00a0“so—so”, Al.')
    expect(board.end).toEqual({ how: 'finished', at: 0 })
    expect(board.tally).toMatchObject({ words: 3, letters: 15, total: 17, correct: 17 })
  })

  test('does not end while a character is wrong', () => {
    expect(write('it\'s "so-so", Al.')).toMatchObject({ end: null, left: [0, 1, 2] })
  })

  test('gives a word back when its space is deleted', () => {
    expect(write("It's ").tally.words).toBe(1)
    expect(write("It's \b")).toMatchObject({ left: [0, 1, 2], tally: { words: 0, letters: 0 } })
  })
})
