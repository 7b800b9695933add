import { withoutAccents } from './accents'
import { matchedStart, sharedStart } from './keys'
import { isEnglish } from './settings'
import type { Course } from './shapes'

/**
 * How much of what was typed is the start of a word or a sentence. Case counts only in a sentence,
 * and the built-in English words have no capitals to overlook.
 */
export function rightStart(course: Course, text: string, typed: string): number {
  const exact = course.mode === 'sentence' || (!course.marks && isEnglish(course))
  const compare = exact ? sharedStart : matchedStart
  if (!course.ignoreAccents) return compare(text, typed)
  return compare(withoutAccents(text), withoutAccents(typed))
}

export function starts(course: Course, text: string | undefined, typed: string): boolean {
  return text !== undefined && rightStart(course, text, typed) === typed.length
}

export function isWord(course: Course, word: string | undefined, typed: string): boolean {
  return word?.length === typed.length && starts(course, word, typed)
}
