import type { Finding } from './report'

/** The screens and the command line each bring their own. */
export interface Wording {
  readonly locale: string
  message(id: string, parts: object): string
}

/** "Line 1, line 2, line 3 and 6 more: A repeated role was merged." */
export function wordFinding({ note, places, morePlaces }: Finding, wording: Wording): string {
  const { locale, message } = wording
  const text = message(note.code, note)
  if (places.length === 0) return text
  const named = places.map(({ kind, at }, index) =>
    message(index === 0 ? 'file-place-first' : 'file-place-next', { kind, at: String(at) }),
  )
  if (morePlaces > 0) {
    named.push(message('file-places-more', { count: morePlaces, digits: String(morePlaces) }))
  }
  return message('file-note-at', { places: new Intl.ListFormat(locale).format(named), note: text })
}
