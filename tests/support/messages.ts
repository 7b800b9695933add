import { readEntries, readLanguages, sectionsOf } from '../../build/messages/read'
import { addSection, showLanguage } from '../../src/language/t'

/** Gives `t` all of a language, from its files. For tests and tools, which have no page to fetch it. */
export function loadLanguage(tag: string) {
  const language = readLanguages().find((one) => one.tag === tag)!
  for (const [section, all] of Object.entries(sectionsOf(readEntries('en'), readEntries(tag)))) {
    addSection(language, section, Object.entries(all))
  }
  return language
}

export function inLanguage(tag: string) {
  showLanguage(loadLanguage(tag))
}
