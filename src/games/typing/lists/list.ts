import * as v from 'valibot'
import { textSchema } from '../../kit/files/limits'

export const FILE_FORMAT = 'parlour-words'
export const FILE_VERSION = 1

export const KINDS = ['words', 'sentences'] as const
export type Kind = (typeof KINDS)[number]

export const MAX_ENTRIES = 5000
/** The fewest entries that can be played, and the longest entry in UTF-16 units. */
export const LIMITS: Readonly<Record<Kind, { least: number; longest: number }>> = {
  words: { least: 5, longest: 40 },
  sentences: { least: 1, longest: 160 },
}

/** One that is still being written may have too few entries. */
export const WordListSchema = v.object({
  name: textSchema(),
  kind: v.picklist(KINDS),
  entries: v.pipe(v.array(textSchema(LIMITS.sentences.longest)), v.maxLength(MAX_ENTRIES)),
})

export type WordList = v.InferOutput<typeof WordListSchema>

/** How many of what it needs, if it has too few. */
export function whyUnplayable({ kind, entries }: WordList): { kind: Kind; least: number } | null {
  const { least } = LIMITS[kind]
  return entries.length >= least ? null : { kind, least }
}

export function isSameList(one: WordList, other: WordList): boolean {
  const key = ({ name, kind, entries }: WordList): string => [name, kind, ...entries].join('\n')
  return key(one) === key(other)
}

/** Two tabs have changed `base`. What either added is kept, and what either took out stays out. */
export function rebaseList(base: WordList, mine: WordList, theirs: WordList): WordList {
  const [had, others] = [new Set(base.entries), new Set(theirs.entries)]
  const kept = mine.entries.filter((entry) => others.has(entry) || !had.has(entry))
  const added = theirs.entries.filter((entry) => !had.has(entry))
  return {
    name: mine.name === base.name ? theirs.name : mine.name,
    kind: mine.kind === base.kind ? theirs.kind : mine.kind,
    entries: [...new Set([...kept, ...added])].slice(0, MAX_ENTRIES),
  }
}

export function writeJson({ name, kind, entries }: WordList): string {
  const file = { format: FILE_FORMAT, version: FILE_VERSION, name, kind, entries }
  return `${JSON.stringify(file, null, 2)}\n`
}
