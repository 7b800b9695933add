import type { Tally } from '../../rules/shapes'
import { CHARTED_SECONDS, KEYS_PER_WORD } from '../../rules/statistics'

export interface SpeedLine {
  /** Words a minute in each second. */
  readonly values: readonly number[]
  /** The seconds in which there was an error. */
  readonly marks: readonly number[]
}

/** Each second is averaged with its neighbours, since a single one holds only a few keys. */
export function speedLine({ hits, errors }: Tally, elapsedMs: number): SpeedLine {
  const chartedS = Math.min(elapsedMs / 1000, CHARTED_SECONDS)
  const seconds = Math.max(1, Math.ceil(chartedS), hits.length, errors.length)
  const values = Array.from({ length: seconds }, (_, second) => {
    const [from, to] = [Math.max(0, second - 1), second + 2]
    const keys = hits.slice(from, to).reduce((sum, count) => sum + count, 0)
    const spanS = Math.min(to, chartedS) - from
    return spanS > 0 ? (keys / KEYS_PER_WORD) * (60 / spanS) : 0
  })
  return { values, marks: errors.flatMap((count, second) => (count > 0 ? second : [])) }
}
