import { MODES } from '../../rules/modes/list'
import { KEYS_PER_WORD } from '../../rules/statistics'
import type { Run } from '../echo'

/** A score in the mode's own measure, and how long its run took if that is known. */
export interface Pace {
  readonly score: number
  readonly ms?: number
}

/** How far along the track the player and the ghost are, from 0 to 1. */
interface Shares {
  readonly own: number
  readonly ghost: number
}

export function ghostRace({ course, board }: Run, { score, ms }: Pace, at: number): Shares {
  const { words, letters } = board.tally
  const measure = MODES[course.mode].record
  const within = (own: number, ghost: number, track: number): Shares => ({
    own: Math.min(1, own / track),
    ghost: Math.min(1, Math.max(0, ghost) / track),
  })
  if (measure === 'time') return within(words / course.words.length, at / score, 1)
  if (measure === 'speed') {
    const keys = course.words.join(' ').length + 1
    return within(letters + words, (score * KEYS_PER_WORD * at) / 60_000, keys)
  }
  // Where a Rhythm Master run's time is not known, each word is taken to have used half of its own.
  const lasted =
    course.mode === 'countdown' ? course.amount * 1000 : (ms ?? (score * course.amount) / 2)
  return within(words, score * Math.min(1, at / lasted), Math.max(score, words))
}
