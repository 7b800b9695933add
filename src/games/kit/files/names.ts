import { isTooLong, MAX_TEXT_CHARACTERS } from './limits'
import type { Note } from './report'
import { nameKey, shorten } from './tidy'

/** Of a tidy name. */
export function textProblem(name: string): Note | undefined {
  if (name === '') return { code: 'file-name-missing' }
  return isTooLong(name) ? { code: 'file-name-long', count: MAX_TEXT_CHARACTERS } : undefined
}

/** Of any other text, which `text` is the start of. */
export function tooLong(text: string, count: number = MAX_TEXT_CHARACTERS): Note {
  return { code: 'file-text-long', text, count }
}

/** Numbers a name that is taken, so that two things can be told apart. */
export function freeName(name: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey))
  let result = name
  for (let count = 2; keys.has(nameKey(result)); count++) {
    result = `${shorten(name, MAX_TEXT_CHARACTERS - ` ${count}`.length)} ${count}`
  }
  return result
}

export function fileName(name: string, extension: string): string {
  const stem = name.replace(/[\\/:*?"<>|]/g, ' ').replace(/^[ .]+|[ .]+$/g, '')
  return `${stem || 'Parlour'}.${extension}`
}
