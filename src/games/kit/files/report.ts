import { shorten } from './tidy'

const MAX_QUOTED_CHARACTERS = 40
const MAX_PLACES_NAMED = 3
const MAX_WARNINGS = 30
const LIST = new Intl.ListFormat('en-GB')

export interface Refused {
  readonly ok: false
  readonly message: string
  /** The file may be readable once the user names its encoding. */
  readonly needsEncoding?: true
}

/** The file cannot be read. The message is for the user. */
export class FileRefusal extends Error {
  constructor(message: string, where?: string) {
    super(where === undefined ? message : withPlaces([where], message))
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
  if (error instanceof FileRefusal) return { ok: false, message: error.message }
  throw error
}

/** Gathers what was guessed or left out. One message about many rows becomes one warning. */
export class Warnings {
  private readonly places = new Map<string, Set<string>>()

  add(message: string, where?: string): void {
    const places = this.places.get(message) ?? new Set()
    this.places.set(message, where === undefined ? places : places.add(where))
  }

  list(): string[] {
    const all = Array.from(this.places, ([message, places]) => withPlaces([...places], message))
    if (all.length <= MAX_WARNINGS) return all
    return [...all.slice(0, MAX_WARNINGS), `Warnings not shown: ${all.length - MAX_WARNINGS}.`]
  }
}

export function quoted(text: string): string {
  return `“${shorten(text, MAX_QUOTED_CHARACTERS)}”`
}

function withPlaces(places: readonly string[], message: string): string {
  if (places.length === 0) return message
  const more = places.length - MAX_PLACES_NAMED
  const first = places.slice(0, MAX_PLACES_NAMED)
  const named = LIST.format(more > 0 ? [...first, `${more} more`] : first)
  return `${named.charAt(0).toUpperCase()}${named.slice(1)}: ${message}`
}
