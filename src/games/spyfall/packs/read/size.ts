import { MAX_LOCATIONS, MAX_ROLES } from '../pack'
import { PackRefusal } from './report'

/** Twice the lines of the largest pack with a role on each. */
const MAX_LINES = 2 * MAX_LOCATIONS * (MAX_ROLES + 1)
/** Far more than a pack needs. */
export const MAX_COLUMNS = 1000

/** Refuses a huge file early, before time is spent on reading it. Empty lines do not count. */
export function checkLineCount(count: number): void {
  if (count <= MAX_LINES) return
  throw new PackRefusal(
    `This is far too long. A pack holds at most ${MAX_LOCATIONS} locations, with ${MAX_ROLES} roles each.`,
  )
}
