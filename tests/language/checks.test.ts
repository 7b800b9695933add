import { ESLint } from 'eslint'
import { expect, test } from 'vitest'
import { compile } from '../../build/messages/compile'
import { differences } from '../../build/messages/differences'
import { unusedIds } from '../../build/messages/unused'

const entries = (source: string) =>
  new Map(compile(source).map(([id, message]) => [id, { section: 'app', file: 'a.ftl', message }]))
const choice = (part: string, ...cases: string[]) =>
  `{ $${part} ->\n${cases.map((one) => `  ${one}\n`).join('')} }`

const ENGLISH = entries(`hi = Hello, { $name }
votes = ${choice('count', '[one] { $count } vote', '*[other] { $count } votes')}
wait = ${choice('who', '[you] Your turn', '*[other] Their turn')}`)
const RIGHT = {
  hi: 'Cześć, { $name }',
  votes: choice('count', '[one] głos', '[few] { $count } głosy', '*[many] { $count } głosów'),
  wait: choice('who', '[you] Twoja kolej', '*[other] Ich kolej'),
}

function faults(changes: object) {
  const lines = Object.entries({ ...RIGHT, ...changes }).filter(([, text]) => text)
  const polish = entries(lines.map((line) => line.join(' = ')).join('\n'))
  return differences(ENGLISH, polish, { tag: 'pl', locale: 'pl' } as never)
}

test('a right translation has no faults', () => {
  expect(faults({})).toEqual([])
})

test.each([
  [{ hi: null }, 'hi of a.ftl is missing'],
  [{ bye: 'Pa' }, 'bye is not in the English'],
  [{ hi: 'Cześć' }, 'hi does not show $name'],
  [{ hi: '{ $name } { $imie }' }, 'hi has an unknown $imie'],
  [{ wait: 'Kolej' }, 'wait lacks the case [you] of $who'],
  [
    { votes: choice('count', '[one] głos', '*[other] { $count }') },
    'lacks the plural forms few, many',
  ],
  [{ votes: choice('count', '[one] a', '[two] b', '[few] c', '*[many] { $count }') }, 'has [two]'],
])('%j is a fault', (changes, fault) => {
  expect(faults(changes)).toEqual([expect.stringContaining(fault)])
})

test.each([
  'a = Hello, { $name',
  'a = { $n ->\n [one] no default\n }',
  'a = { other-message }',
  'a = { DATETIME($at) }',
  '-term = Parlour',
  'a = b\n  .title = c',
])('%j is malformed, and its line is named', (source) => {
  expect(() => compile(`fine = Fine\n${source}\n`)).toThrow(/^line 2: /)
})

test('a message is unused unless the code names it, or could make its id', () => {
  const code =
    "t('a-b'); t(`role-${id}`); tell('pack', one); roles = ['troll']; ({ code: 'too-long' })"
  const ids = ['a-b', 'a-c', 'role-troll', 'role-ghost', 'pack-too-long', 'pack-too-short']
  expect(unusedIds(ids, code)).toEqual(['a-c', 'role-ghost', 'pack-too-short'])
})

const eslint = new ESLint()

test.each([
  ['Some.vue', '<template><p>hello</p></template>', 'vue/no-bare-strings-in-template'],
  ['Some.vue', '<template><AppField label="name" /></template>', 'vue/no-bare-strings-in-template'],
  [
    'Some.vue',
    `<template><p>{{ on ? 'It is on' : '' }}</p></template>`,
    'vue/no-restricted-syntax',
  ],
  ['some.ts', "export const say = () => 'The room is full.'", 'no-restricted-syntax'],
  ['some.ts', "export const words = t('room-full')", 'no-restricted-syntax'],
])('the linter refuses words in %s: %s', async (file, code, rule) => {
  const [result] = await eslint.lintText(code, { filePath: `src/app/${file}` })
  expect(result.messages.map(({ ruleId }) => ruleId)).toContain(rule)
})
