import { readFileSync } from 'node:fs'
import { FluentBundle, FluentResource } from '@fluent/bundle'
import { expect, test } from 'vitest'
import { differences } from '../../build/messages/differences'
import { allParts, choicesIn, isCounting, namedCases } from '../../build/messages/parts'
import { allMessages, readEntries, readLanguages } from '../../build/messages/read'
import { messageTypes, TYPES_FILE } from '../../build/messages/types'
import { allCode, unusedIds } from '../../build/messages/unused'
import { grammarOf, withoutIsolates } from '../../src/language/language'
import { fill } from '../../src/language/message'

const english = readEntries('en')
const languages = readLanguages()
const each = test.each(languages.map((language) => [language.tag, language] as const))

test('there are ten languages, each under its own name', () => {
  expect(Object.fromEntries(languages.map(({ tag, name }) => [tag, name]))).toEqual({
    ar: 'العربية',
    de: 'Deutsch',
    en: 'English',
    es: 'Español',
    fr: 'Français',
    ja: '日本語',
    pl: 'Polski',
    'pt-BR': 'Português (Brasil)',
    ru: 'Русский',
    'zh-Hans': '简体中文',
  })
})

each('%s has every message, with the parts of the English and its own plurals', (tag, language) => {
  expect(differences(english, readEntries(tag), language)).toEqual([])
})

test('the code uses every message', () => {
  expect(unusedIds(readEntries('en', allMessages()).keys(), allCode())).toEqual([])
})

test('the messages’ types are current: `npm run messages` writes them', () => {
  expect(readFileSync(TYPES_FILE, 'utf8').replaceAll('\r', '')).toBe(messageTypes())
})

const COUNTS = [0, 1, 2, 3, 5, 11, 21, 22, 101, 1.5, 12345]

/** Sets of parts that between them reach each case. */
function samples(message) {
  const choices = choicesIn(message)
  return [...allParts(message)].reduce(
    (sets, name) => {
      const own = choices.filter(([part]) => part === name)
      const words = [...new Set(own.flatMap(namedCases)), 'else']
      const values = own.length === 0 ? [`<${name}>`] : own.every(isCounting) ? COUNTS : words
      return sets.flatMap((set) => values.map((value) => ({ ...set, [name]: value })))
    },
    [{}],
  )
}

each('%s reads, as compiled, just as Fluent itself reads it', (tag, language) => {
  const entries = readEntries(tag)
  const bundle = new FluentBundle(language.locale, { useIsolating: false })
  for (const file of new Set([...entries.values()].map(({ file }) => file))) {
    bundle.addResource(new FluentResource(readFileSync(file, 'utf8')))
  }
  const grammar = grammarOf(language)
  const unlike = [...entries].flatMap(([id, { message }]) =>
    // Fluent's runtime for JavaScript has no ordinals.
    choicesIn(message).some((choice) => choice[2])
      ? []
      : samples(message)
          .map((parts) => [
            withoutIsolates(fill(message, parts, grammar)),
            withoutIsolates(bundle.formatPattern(bundle.getMessage(id)!.value!, parts)),
          ])
          .filter(([ours, theirs]) => ours !== theirs),
  )
  expect(unlike).toEqual([])
})
