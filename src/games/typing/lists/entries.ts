import { stripMarker } from '../../kit/files/marker'
import { FileRefusal, quoted, type Warnings } from '../../kit/files/report'
import { nameKey, tidy } from '../../kit/files/tidy'
import { LIMITS, MAX_ENTRIES, type Kind } from './list'

const BETWEEN_WORDS = /[ ,;|،，、]+/
const QUOTED = /^"([^"]*)"$/
const TYPED = /[\p{L}\p{N}]/u
/** A keyboard composes these from several keys. */
const COMPOSED = /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}]/u

export interface Line {
  /** Such as "line 3". */
  readonly where: string
  readonly text: string
}

export function linesOf(text: string): Line[] {
  return text
    .split('\n')
    .flatMap((line, at) => (line.trim() ? { where: `line ${at + 1}`, text: line } : []))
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
  const { unit, longest } = LIMITS[kind]
  const entries = new Map<string, string>()
  let fault: FileRefusal | undefined
  for (const { where, text } of lines) {
    for (const part of partsOf(text, kind)) {
      if (part.length > longest) {
        fault ??= new FileRefusal(`${quoted(part)} is longer than ${longest} characters.`, where)
      } else if (!TYPED.test(part)) {
        warnings.add('What has no letter or digit was left out.', where)
      } else if (entries.has(nameKey(part))) warnings.add(`A repeated ${unit} is kept once.`, where)
      else if (entries.size < MAX_ENTRIES) entries.set(nameKey(part), part)
      else {
        fault ??= new FileRefusal(`A list holds at most ${MAX_ENTRIES} ${unit}s.`, where)
        return { entries: [...entries.values()], fault }
      }
    }
    if (COMPOSED.test(text))
      warnings.add('Its script is not typed letter by letter, so slips may be miscounted.', where)
  }
  return { entries: [...entries.values()], fault }
}
