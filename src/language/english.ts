import { english, sections } from 'virtual:english'
import { addSection, showLanguage } from './t'

/** For a program with no page. */
export function showEnglish(): void {
  for (const [section, messages] of Object.entries(sections)) {
    addSection(english, section, Object.entries(messages))
  }
  showLanguage(english)
}
