import { stripMarker } from '../../kit/files/marker'
import { tooLong } from '../../kit/files/names'
import { excerpt, FileRefusal, type Place, type Warnings } from '../../kit/files/report'
import { COMMAS, SEMICOLONS } from '../../kit/files/signs'
import { tidy } from '../../kit/files/tidy'
import { LIMITS, MAX_ENTRIES, type Kind } from './list'

const BETWEEN_WORDS = RegExp(`[ |${COMMAS}${SEMICOLONS}]+`)
const QUOTED = /^"([^"]*)"$/
const TYPED = /[\p{L}\p{N}]/u
/** A keyboard composes these from several keys. */
const COMPOSED = /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}]/u

export interface Line {
  readonly where: Place
  readonly text: string
}

export function linesOf(text: string): Line[] {
  return text
    .split('\n')
    .flatMap((line, at): Line | [] =>
      line.trim() ? { where: { kind: 'line', at: at + 1 }, text: line } : [],
    )
}

export function partsOf(line: string, kind: Kind): string[] {
  const text = tidy(stripMarker(line))
  const parts = kind === 'words' ? text.split(BETWEEN_WORDS) : [text]
  return parts.map((part) => (kind === 'words' && QUOTED.exec(part)?.[1]) || part).filter(Boolean)
}

/** Gives all that is sound, and the first fault if there is one. */
export function entriesOf(
  lines: readonly Line[],
  kind: Kind,
  warnings: Warnings,
): { entries: string[]; fault?: FileRefusal } {
  const { longest } = LIMITS[kind]
  const entries = new Map<string, string>()
  let fault: FileRefusal | undefined
  for (const { where, text } of lines) {
    for (const part of partsOf(text, kind)) {
      // Not `nameKey`, to which “Maße” and “Masse” are one word.
      const key = part.toLowerCase()
      if (part.length > longest) {
        fault ??= new FileRefusal(tooLong(excerpt(part), longest), where)
      } else if (!TYPED.test(part)) {
        warnings.add({ code: 'typing-list-no-letter' }, where)
      } else if (entries.has(key)) warnings.add({ code: 'typing-list-repeated', kind }, where)
      else if (entries.size < MAX_ENTRIES) entries.set(key, part)
      else {
        fault ??= new FileRefusal(
          { code: 'typing-list-too-many', kind, count: MAX_ENTRIES, digits: String(MAX_ENTRIES) },
          where,
        )
        return { entries: [...entries.values()], fault }
      }
    }
    if (COMPOSED.test(text)) warnings.add({ code: 'typing-list-composed' }, where)
  }
  return { entries: [...entries.values()], fault }
}
