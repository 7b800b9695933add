/** A phone sends one reading for each stretch of this length. */
export const READING_MS = 100
/** In m/s², like every force here. */
export const MAX_FORCE = 17
export const READINGS_IN_LEVEL = 5
export const SLOW_LIMIT = 1.75
export const FAST_LIMIT = 3.5
/** Both limits are so many times higher for a seat that the host has made easier. */
export const EASIER_FACTOR = 1.5
export const FULL_HEALTH = 100
/** Sums that meet a limit on paper can miss it by this much in floating point. */
export const ROUNDING = 1e-9

export const SENSITIVITIES = ['low', 'medium', 'high', 'extreme', 'one-shot'] as const
export type Sensitivity = (typeof SENSITIVITIES)[number]

/** Damage a second for each m/s² over the limit. */
export const DAMAGE_RATES: Readonly<Record<Sensitivity, number>> = {
  low: 17,
  medium: 29,
  high: 40,
  extreme: 58,
  'one-shot': Infinity,
}

export const RESPAWN_DELAY_MS = 5000
/** How long a result waits for readings that are still on their way. */
export const SETTLE_MS = 500
export const MAX_READING_AGE_MS = 2000
export const MAX_CLOCK_ERROR_MS = 250

/** The countdown is this much longer when secret sides were dealt again, to look at the new one. */
export const SECOND_LOOK_MS = 5000

export const MAX_BASES = 3
/** A base says this often that it is there, and is cut off after the longer silence. */
export const BASE_BEAT_MS = 500
export const BASE_SILENCE_MS = 2000

export const STANDOFF_AFTER_MS = 120_000
export const STANDOFF_DAMAGE_PER_SECOND = 2

export const ROUND_SECONDS = { min: 30, max: 300, usual: 90 } as const
export const ROUND_COUNT = { min: 1, max: 10, usual: 3 } as const
/** 0 is every player for themselves. */
export const TEAM_COUNTS = [0, 2, 3, 4] as const
