import type { Language } from '../../src/language/language.ts'
import type { Message } from '../../src/language/message.ts'
import { allParts, choicesIn, isCounting, namedCases, shownParts } from './parts.ts'
import type { Entries } from './read.ts'

/** Enough whole numbers to meet every plural form that a party can. */
const COUNTS = Array.from({ length: 200 }, (_, index) => index + 1)

const wordCases = (message: Message): Set<string> =>
  new Set(
    choicesIn(message)
      .filter((choice) => !isCounting(choice))
      .flatMap((choice) => namedCases(choice).map((key) => `[${key}] of $${choice[0]}`)),
  )

const without = (all: Set<string>, some: Set<string>): string[] =>
  [...all].filter((one) => !some.has(one))

/** A choice that names one plural form names all that the language has. `*` is "other". */
function pluralFaults(message: Message, { locale }: Language): string[] {
  return choicesIn(message)
    .filter(isCounting)
    .flatMap((choice) => {
      const named = new Set(namedCases(choice).filter((key) => !/^\d/.test(key)))
      if (named.size === 0) return []
      const rules = new Intl.PluralRules(locale, { type: choice[2] ?? 'cardinal' })
      const known = new Set<string>(rules.resolvedOptions().pluralCategories)
      const met = new Set<string>(COUNTS.map((count) => rules.select(count)))
      // Where no whole number is "other", as in Polish, the default may stand for one form more.
      const spare = met.delete('other') ? 0 : 1
      const lacking = without(met, named)
      return [
        ...without(named, known).map((form) => `has [${form}], which its language lacks`),
        ...(lacking.length > spare ? [`lacks the plural forms ${lacking.join(', ')}`] : []),
      ]
    })
}

function partFaults(english: Message, message: Message): string[] {
  const [wanted, has] = [wordCases(english), wordCases(message)]
  return [
    ...without(shownParts(english), shownParts(message)).map((part) => `does not show $${part}`),
    ...without(allParts(message), allParts(english)).map((part) => `has an unknown $${part}`),
    ...without(wanted, has).map((one) => `lacks the case ${one}`),
    ...without(has, wanted).map((one) => `has an unknown case ${one}`),
  ]
}

/** A line for each way in which a language's messages do not answer to the English. */
export function differences(english: Entries, entries: Entries, language: Language): string[] {
  const missing = [...english]
    .filter(([id]) => !entries.has(id))
    .map(([id, { file }]) => `${language.tag}: ${id} of ${file} is missing`)
  const wrong = [...entries].flatMap(([id, { file, message }]) => {
    const source = english.get(id)
    const faults = source
      ? [...partFaults(source.message, message), ...pluralFaults(message, language)]
      : ['is not in the English']
    return faults.map((fault) => `${file}: ${id} ${fault}`)
  })
  return [...missing, ...wrong]
}
