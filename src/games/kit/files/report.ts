import { shorten } from './tidy'

const MAX_QUOTED_CHARACTERS = 40
const MAX_PLACES_NAMED = 3
const MAX_WARNINGS = 30

/** Something to tell the user. Its code is a message's whole id, and its values are the parts. */
export interface Note {
  readonly code: string
  readonly [value: string]: string | number
}

/** In a file: line 3, or column B. */
export interface Place {
  readonly kind: 'line' | 'row' | 'column' | 'location' | 'entry'
  readonly at: number | string
}

/** A note, with the first few of the places that it is about. */
export interface Finding {
  readonly note: Note
  readonly places: readonly Place[]
  readonly morePlaces: number
}

export interface Refused {
  readonly ok: false
  readonly why: Finding
  /** The file may be readable once the user names its encoding. */
  readonly needsEncoding?: true
}

function findingOf(note: Note, all: readonly Place[] = []): Finding {
  const places = all.slice(0, MAX_PLACES_NAMED)
  return { note, places, morePlaces: all.length - places.length }
}

export function refused(note: Note): Refused {
  return { ok: false, why: findingOf(note) }
}

/** The file cannot be read. */
export class FileRefusal extends Error {
  readonly why: Finding

  constructor(note: Note, where?: Place) {
    super(note.code)
    this.why = findingOf(note, where && [where])
  }
}

export function attempt<Result>(read: () => Result): Result | Refused {
  try {
    return read()
  } catch (error) {
    return refusalOf(error)
  }
}

export function refusalOf(error: unknown): Refused {
  if (error instanceof FileRefusal) return { ok: false, why: error.why }
  throw error
}

/** Gathers what was guessed or left out. One note about many rows becomes one warning. */
export class Warnings {
  private readonly notes = new Map<string, { note: Note; places: Map<Place['at'], Place> }>()

  add(note: Note, where?: Place): void {
    const key = Object.values(note).join('\n')
    const known = this.notes.get(key) ?? { note, places: new Map() }
    if (where) known.places.set(where.at, where)
    this.notes.set(key, known)
  }

  list(): Finding[] {
    const all = [...this.notes.values()]
    const first = all.slice(0, MAX_WARNINGS)
    const shown = first.map(({ note, places }) => findingOf(note, [...places.values()]))
    if (all.length === first.length) return shown
    return [
      ...shown,
      findingOf({ code: 'file-more-warnings', digits: `${all.length - first.length}` }),
    ]
  }
}

/** As much of a text as a note quotes. */
export function excerpt(text: string): string {
  return shorten(text, MAX_QUOTED_CHARACTERS)
}
