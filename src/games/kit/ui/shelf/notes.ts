import { language, shownCatalogue, wordsIn } from '../../../../language/t'
import type { Finding, Note } from '../../files/report'
import { wordFinding } from '../../files/wording'

const message = (id: string, parts: object): string => wordsIn(shownCatalogue(), id, parts)

/** Reactive, as `t` is. */
export function noteText(note: Note): string {
  return message(note.code, note)
}

/** A reader's warning or refusal, with its places. Reactive. */
export function findingText(finding: Finding): string {
  return wordFinding(finding, { locale: language.value.locale, message })
}
