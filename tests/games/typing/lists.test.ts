import { expect, test } from 'vitest'
import { csvFile } from '../../../src/engine/csv'
import { rebaseList, writeJson, type WordList } from '../../../src/games/typing/lists/list'
import { listReader } from '../../../src/games/typing/lists/readList'
import { worded } from '../kit/worded'
import { row, workbookWith } from '../kit/workbooks'

const WORDS = ['because', 'friend', 'don’t', 'Wednesday', 'żółw']
const SENTENCES = ['Well, "hello" there.', '"Stop!"', '=1+1 is two; or so they say.', 'It rains.']

async function read(file: string | Uint8Array, as?: string) {
  const reading = worded(await listReader(as).file(new File([file], 'Week 3.csv')))
  return reading.ok ? { ...reading.value, warnings: reading.warnings.join(' ') } : reading.message
}

test.each([
  ['one to a line', WORDS.join('\r\n')],
  ['spaces', WORDS.join(' ')],
  ['commas', `${WORDS.join(', ')},`],
  ['numbers', WORDS.map((word, at) => `${at + 1}. ${word}`).join('\n')],
  ['bullets', WORDS.map((word) => `•\t${word}`).join('\n\n')],
  ['a spreadsheet’s padding and quotes', `sep=;\n${WORDS.map((word) => `"${word}";;`).join('\n')}`],
  ['a row of quoted cells', WORDS.map((word) => `"${word}"`).join(',')],
  ['decomposed accents', WORDS.join('\n').normalize('NFD')],
  ['UTF-16', Buffer.from(`\ufeff${WORDS.join('\t')}`, 'utf16le')],
  ['a JSON array', JSON.stringify(WORDS)],
  ['a workbook', workbookWith(WORDS.map((word, at) => row(at + 2, '', word)).join(''))],
])('a list with %s gives the same words', async (_, file) => {
  expect(await read(file)).toEqual({ name: 'Week 3', kind: 'words', entries: WORDS, warnings: '' })
})

test.each([
  ['a heading', `Word\n${WORDS.join('\n')}`, WORDS, /Row 1: “Word” was read as a heading/],
  ['a quoted heading', ['Word', ...WORDS].map((word) => `"${word}"`).join('\n'), WORDS, /heading/],
  [
    'a title and other columns',
    `Week 3 spellings;;\n;;\nNo;Word;Meaning\n${WORDS.map((word, at) => `${at};${word};"a hint, or two"`).join('\n')}`,
    WORDS,
    /Row 1, row 4.*Only what is under “Word”/,
  ],
  [
    'a workbook’s other columns',
    workbookWith(
      [row(1, 'Words', 'Note'), ...WORDS.map((word, at) => row(at + 2, word, 'hard'))].join(''),
    ),
    WORDS,
    /Only what is under “Words”/,
  ],
  [
    '“word” among its words',
    `cat\nword\n${WORDS.join('\n')}\ncat`,
    ['cat', 'word', ...WORDS],
    /repeated/,
  ],
  ['a word twice', `${WORDS.join('\n')}\nFRIEND`, WORDS, /Line 6: A repeated word/],
  ['a stray mark', `${WORDS.join(' ')} &`, WORDS, /no letter or digit/],
  [
    'a phrase',
    `${WORDS.join('\n')}\nNew York`,
    [...WORDS, 'New', 'York'],
    /Line 6: .*several words/,
  ],
])('a list with %s is read with a warning', async (_, file, entries, warning) => {
  expect(await read(file)).toMatchObject({ entries, warnings: expect.stringMatching(warning) })
})

test.each([
  ['four words', 'a b c d', /at least 5 words.*has 4/],
  [
    '5,001 words',
    Array.from({ length: 5001 }, (_, at) => `w${at}`).join('\n'),
    /Line 5001: .*5000 words/,
  ],
  ['a word of 41 letters', `${WORDS.join('\n')}\n${'a'.repeat(41)}`, /Line 6: .*40 characters/],
  ['another encoding', Buffer.from('caf\xe9 a b c d', 'latin1'), /encoding/],
  ['a mistake in its JSON', '{\n"entries": ["a" "b"]}', /Line 2: This JSON/],
  ['a later version', '{"format": "parlour-words", "version": 2}', /Update/],
  ['locations', '{"format": "parlour-pack", "version": 1}', /location pack/],
])('a list with %s is refused, with the cause', async (_, file, message) => {
  expect(await read(file)).toMatch(message)
})

test('lines that end as sentences are sentences, unless the user says otherwise', async () => {
  const text = 'The cat sat down.\nA dog ran off!'
  expect(await read(text)).toMatchObject({ kind: 'sentences', entries: text.split('\n') })
  expect(await read(text, 'words')).toMatchObject({ kind: 'words', entries: { length: 8 } })
})

test.each<WordList>([
  { name: 'Week 3', kind: 'words', entries: [...WORDS, '=x', '-ing', 'words'] },
  { name: 'Week 3', kind: 'sentences', entries: SENTENCES },
])('a list of $kind comes back the same from both its files', async (list) => {
  expect(await read(writeJson(list))).toMatchObject(list)
  expect(await read(csvFile([list.kind, ...list.entries].map((cell) => [cell])))).toMatchObject(
    list,
  )
})

test.each([
  ['Palabra', 'Frases'],
  ['palavras', 'Frase'],
  ['Mots\u00a0:', 'Phrases'],
  ['Wörter'.normalize('NFD'), 'Sätze'],
  ['Słowo', 'Zdania'],
  ['Слова', 'Предложение'],
  ['单词：', '句子'],
  ['単語', '文'],
  ['الكلمة', 'الجمل'],
])('%s heads words, and %s sentences', async (words, sentences) => {
  const under = (heading: string) => read([heading, ...WORDS].join('\n'))
  expect(await under(words)).toMatchObject({ kind: 'words', entries: WORDS })
  expect(await under(sentences)).toMatchObject({ kind: 'sentences', entries: WORDS })
})

test('a list of words may begin with “phrase”', async () => {
  const entries = ['phrase', ...WORDS]
  expect(await read(entries.join('\n'))).toMatchObject({ kind: 'words', entries, warnings: '' })
})

test.each([...'，、；\u060c\u061b'])('%s parts words, and the cells of a table', async (sign) => {
  expect(await read(WORDS.join(sign))).toMatchObject({ entries: WORDS, warnings: '' })
  const rows = [['Nr', 'Слово'], ...WORDS.entries()].map((cells) => cells.join(sign))
  expect(await read(rows.join('\n'))).toMatchObject({ entries: WORDS })
})

test('words that differ only in an accent or a ß are all kept, each letter in one piece', async () => {
  const entries = ['Maße', 'Masse', 'año', 'ano', 'всё', 'все', 'мой', 'cœur', 'avô', 'avó']
  expect(await read(entries.join('\n').normalize('NFD'))).toMatchObject({ entries, warnings: '' })
})

test.each(['Il dit : « Bonjour ! »', 'Er sagt: „Guten Tag.“', '猫が座った。'])(
  '%s is a sentence',
  async (text) => {
    expect(await read(text)).toMatchObject({ kind: 'sentences', entries: [text] })
  },
)

test('the changes of two tabs are both kept', () => {
  const list = (name: string, entries: string) => ({
    name,
    kind: 'words' as const,
    entries: [...entries],
  })
  expect(rebaseList(list('A', 'abc'), list('A', 'bcd'), list('B', 'abe'))).toEqual(list('B', 'bde'))
})
