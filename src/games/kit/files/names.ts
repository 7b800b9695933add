import { isTooLong, MAX_TEXT_CHARACTERS } from './limits'
import { nameKey, shorten } from './tidy'

export const TOO_LONG = `is longer than ${MAX_TEXT_CHARACTERS} characters.`

/** Of a tidy name. */
export function textProblem(name: string): string | undefined {
  if (name === '') return 'It needs a name.'
  return isTooLong(name) ? `This name ${TOO_LONG}` : undefined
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
