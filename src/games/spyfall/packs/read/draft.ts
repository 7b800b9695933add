import { FileRefusal, type Place } from '../../../kit/files/report'
import { MAX_LOCATIONS, MAX_ROLES } from '../pack'

/** A location as a file has it: not yet tidied, merged or checked. */
export interface Entry {
  readonly where: Place
  readonly name: string
  readonly icon?: string
  readonly roles: readonly string[]
}

/** What the reader of one form gives. */
export interface Draft {
  readonly name?: string
  readonly entries: readonly Entry[]
  /** The form repeats a location for each of its roles, so that is not worth a warning. */
  readonly repeats?: boolean
}

/** Twice the lines of the largest pack with a role on each. */
const MAX_LINES = 2 * MAX_LOCATIONS * (MAX_ROLES + 1)
/** Far more than a pack needs. */
export const MAX_COLUMNS = 1000

/** Refuses a huge file early, before time is spent on reading it. Empty lines do not count. */
export function checkLineCount(count: number): void {
  if (count <= MAX_LINES) return
  throw new FileRefusal({ code: 'spyfall-read-huge', count: MAX_LOCATIONS })
}
