import type { PlainId } from '../../language/ids'
import { t } from '../../language/t'

export interface Finding {
  /** Null where it was not tried. */
  readonly ok: boolean | null
  message(): string
  /** Figures for the developers who read a report, so they are in English. */
  readonly detail?: string
}

type Words = PlainId | (() => string)

function found(ok: boolean | null, words: Words, detail?: string): Finding {
  return { ok, message: typeof words === 'string' ? () => t(words) : words, detail }
}

export const good = (words: Words, detail?: string): Finding => found(true, words, detail)
export const bad = (words: Words, detail?: string): Finding => found(false, words, detail)
export const untried = (words: Words): Finding => found(null, words)

export function verdictOf({ ok }: Finding): string {
  if (ok === null) return t('check-untried')
  return t(ok ? 'check-works' : 'check-problem')
}
