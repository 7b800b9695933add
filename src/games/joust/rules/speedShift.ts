import type { Random } from '../../../engine/random'
import { FAST_LIMIT, SLOW_LIMIT } from './tuning'

const DRAW_EVERY_MS = 5000
const STAY_CHANCE = { slow: 0.75, fast: 2 / 3 }
/** After the music slows, players have this long to slow down too. */
const SLOWING_MS = 1000

export interface Tempo {
  readonly fast: boolean
  /** Null in a round's first phase. */
  readonly changedAt: number | null
  /** A secret. It is drawn ahead so that a reading from a clock that runs early is judged rightly. */
  readonly until: number
}

export function drawPhaseMs(fast: boolean, random: Random): number {
  const chance = fast ? STAY_CHANCE.fast : STAY_CHANCE.slow
  let draws = 1
  while (random() < chance ** draws) draws++
  return draws * DRAW_EVERY_MS
}

export function firstTempo(startsAt: number, random: Random): Tempo {
  return { fast: false, changedAt: null, until: startsAt + drawPhaseMs(false, random) }
}

export function nextTempo({ fast, until }: Tempo, random: Random): Tempo {
  return { fast: !fast, changedAt: until, until: until + drawPhaseMs(!fast, random) }
}

/** Holds for any time that a reading can carry, since a phase outlasts the oldest reading. */
export function limitAt({ fast, changedAt, until }: Tempo, at: number): number {
  const raised = fast
    ? at >= (changedAt ?? -Infinity)
    : at >= until || (changedAt !== null && at < changedAt + SLOWING_MS)
  return raised ? FAST_LIMIT : SLOW_LIMIT
}
