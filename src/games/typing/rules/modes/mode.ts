import type { Key } from '../keys'
import type { Board, Course, End } from '../shapes'

/** What a record compares: most words, shortest time, or most words a minute. */
export type Measure = 'words' | 'time' | 'speed'

export interface Mode {
  /** How many words a run starts with, or that they are those of a sentence. */
  opening(amount: number): number | 'sentence'
  /** New words keep coming, so nobody finishes, and a race ranks by words and not by time. */
  readonly refills: boolean
  /** Only the first word that remains can be typed. */
  readonly inOrder: boolean
  readonly record: Measure
  limit?(amount: number, board: Board): End
  /** Gives the same board for a key that it ignores. `back` characters lie after the caret. */
  press(course: Course, board: Board, key: Key, at: number, back: number): Board
}
