import type { Grammar } from './message'

/** A folder under src/messages, as its language.json describes it. */
export interface Language {
  /** The folder's name, and the page's `lang`. */
  readonly tag: string
  /** In the language itself. */
  readonly name: string
  readonly direction: 'ltr' | 'rtl'
  /** For lists and numbers. */
  readonly locale: string
  /** For speech, where the browser names no region: Android wants one. */
  readonly voice: string
}

export const ENGLISH = 'en'

/** `pt` for `pt-BR`. */
export function baseOf(tag: string): string {
  return tag.toLowerCase().replace(/[-_].*/, '')
}

/** The first of the wanted tags that is on offer, as it is or but for its region or script. */
export function bestOf(wanted: readonly string[], offered: readonly string[]): string {
  const matches = wanted.map(
    (tag) =>
      offered.find((one) => one === tag) ?? offered.find((one) => baseOf(one) === baseOf(tag)),
  )
  return matches.find(Boolean) ?? ENGLISH
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/

/** Fences text off from the sentence around it, where their directions could differ. */
export function isolated(text: string, { direction }: Language): string {
  const mayDiffer = direction === 'rtl' || RIGHT_TO_LEFT.test(text)
  return mayDiffer && text !== '' ? `\u2068${text}\u2069` : text
}

/** For text that leaves the page, as speech or in a file. */
export function withoutIsolates(text: string): string {
  return text.replace(/[\u2066-\u2069]/g, '')
}

/** Each formatter is made at its first use, since making one takes milliseconds. */
export function grammarOf(language: Language): Grammar {
  const rules: Partial<Record<Intl.PluralRuleType, Intl.PluralRules>> = {}
  let numbers: Intl.NumberFormat | undefined
  return {
    category(count, kind) {
      const type = kind ?? 'cardinal'
      return (rules[type] ??= new Intl.PluralRules(language.locale, { type })).select(count)
    },
    show(part) {
      if (typeof part === 'string') return isolated(part, language)
      if (Number.isInteger(part) && part >= 0 && part < 1000) return String(part)
      return (numbers ??= new Intl.NumberFormat(language.locale)).format(part)
    },
  }
}
