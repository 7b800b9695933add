import * as v from 'valibot'

/** In 1973. Any date counted in seconds, or in a spreadsheet's days, is smaller. */
const EARLIEST_MS = 1e11
/** In 2286. Any date counted in microseconds is larger. */
const LATEST_MS = 1e13

/** A date in a row, as `Date.now()` gives it. A restore refuses one in any other unit. */
export const TimestampSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(EARLIEST_MS),
  v.maxValue(LATEST_MS),
)
