import type { Tone } from '../../../../device/sound'
import { t } from '../../../../language/t'
import type { PlayView } from '../../rules/shapes'
import { timedSpan } from '../time'
import { EFFECTS } from './effects'

/** Something that the room is told at a set time. */
export interface Call {
  readonly at: number
  words(): string
  readonly tones: readonly Tone[]
}

export function callsOf(view: PlayView): Call[] {
  const { standoffAt } = view
  const span = timedSpan(view)
  const calls: Call[] = []
  if (standoffAt !== null)
    calls.push({ at: standoffAt, words: () => t('joust-standoff'), tones: EFFECTS.warning })
  if (span) {
    const deadline = span.until
    calls.push({
      at: deadline - 30_000,
      words: () => t('joust-half-minute'),
      tones: EFFECTS.warning,
    })
    for (const seconds of [5, 4, 3, 2, 1]) {
      calls.push({
        at: deadline - seconds * 1000,
        words: () => String(seconds),
        tones: EFFECTS.count,
      })
    }
    // The end of a round has a sound of its own.
    calls.push({ at: deadline, words: () => t('joust-time-up'), tones: [] })
  }
  return calls.filter(({ at }) => at >= (span?.from ?? 0))
}

/** Gives each call once, as the time passes it. Those before `from` are not made up. */
export function followCalls(calls: readonly Call[], from: number): (now: number) => Call[] {
  let reached = from
  return (now) => {
    const due = calls.filter(({ at }) => at > reached && at <= now)
    reached = Math.max(reached, now)
    return due
  }
}
