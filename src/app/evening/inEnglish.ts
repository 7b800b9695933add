import { ENGLISH } from '../../language/language'
import { findLanguage, loadSections } from '../../language/load'
import { language, showLanguage, shownCatalogue } from '../../language/t'

/**
 * Words something in English, for a file that programs read. The language is put back before
 * anything is drawn. If English does not load, the screen's language stands in.
 */
export async function inEnglish<Result>(word: () => Result): Promise<Result> {
  const english = findLanguage(ENGLISH)
  if (!english) return word()
  try {
    await loadSections(english, shownCatalogue().sections)
  } catch {
    return word()
  }
  const shown = language.value
  showLanguage(english)
  try {
    return word()
  } finally {
    showLanguage(shown)
  }
}
