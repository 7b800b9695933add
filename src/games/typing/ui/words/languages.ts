import languages from 'virtual:typing-words'
import { bestOf } from '../../../../language/language'
import { language } from '../../../../language/t'
import type { Dictionaries } from '../../rules/settings'
import { sortIntoPools } from '../../rules/words'

const find = (wanted: string): (typeof languages)[number] | undefined =>
  languages.find(({ tag }) => tag === wanted)

export const LANGUAGE_TAGS: readonly string[] = languages.map(({ tag }) => tag)

/** The wanted language, or with none the screen's. English stands in for one that has no words. */
export function typingLanguage(wanted = language.value.tag): string {
  return bestOf([wanted], LANGUAGE_TAGS)
}

/** A later Parlour's language, from a backup or a link, is named by its tag. */
export function languageName(tag: string): string {
  return find(tag)?.name ?? tag
}

export function languageOption(tag: string): { value: string; label: string } {
  return { value: tag, label: languageName(tag) }
}

export function keyboardOf(tag: string | undefined): readonly string[] {
  return find(typingLanguage(tag))?.keyboard ?? []
}

export async function loadDictionaries(tag: string): Promise<Dictionaries> {
  const { words = '', sentences = [] } = (await find(tag)?.load())?.default ?? {}
  let word = ''
  // A digit says how much of a word is the start of the one before.
  const all = Array.from(
    words.matchAll(/(\d)(\D+)/g),
    ([, shared, rest]) => (word = word.slice(0, Number(shared)) + rest),
  )
  return { ...sortIntoPools(all), sentences }
}
