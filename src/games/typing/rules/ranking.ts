import type { Standings } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { rightStart } from './matching'
import { MODES } from './modes/list'
import { sentenceOf } from './modes/sentence'
import { isOver, type Race, type Racer } from './race'
import type { Board, Course } from './shapes'

/** How far a board has come: in characters of a sentence, and otherwise in words. */
export function progressOf(course: Course, board: Board): number {
  if (course.mode === 'memory') return board.attempts.length
  if (course.mode !== 'sentence') return board.tally.words
  return rightStart(course, sentenceOf(course), board.buffer)
}

/** As a share of the usual course, since an easier line has fewer characters. */
export function progressIn({ course }: Race, { board, course: own }: Racer): number {
  if (!own) return progressOf(course, board)
  return Math.floor((progressOf(own, board) * (goalOf(course) ?? 1)) / (goalOf(own) ?? 1))
}

/** The progress at which a board is finished, or null where words keep coming. */
export function goalOf(course: Course): number | null {
  if (MODES[course.mode].refills) return null
  return course.mode === 'sentence' ? sentenceOf(course).length : course.words.length
}

/** Compared from the left; more is better. */
type Merit = readonly [number, number, number]

function meritOf(race: Race, racer: Racer, isFinal: boolean): Merit {
  const [{ course }, { board }, progress] = [race, racer, progressIn(race, racer)]
  const timed = board.end?.how === 'finished' && !MODES[course.mode].refills
  // From memory, the words that were right count first, and are not given away before the end.
  if (course.mode === 'memory') {
    return [isFinal ? board.tally.words : 0, progress, timed ? -board.end.at : 0]
  }
  // Those who finish rank by time alone, however long their words were.
  return timed ? [progress, Number.MAX_VALUE, -board.end.at] : [progress, board.tally.letters, 0]
}

function compare(one: Merit, other: Merit): number {
  return other[0] - one[0] || other[1] - one[1] || other[2] - one[2]
}

/** At the end, someone who never got ready nor typed has no place. If nobody typed, nobody has. */
function contenders(race: Race): [SeatId, Racer][] {
  const all = Object.entries(race.racers)
  if (!isOver(race)) return all
  const typed = ({ board }: Racer): boolean => board.tally.total > 0
  const isRace = all.some(([, racer]) => typed(racer))
  return all.filter(([, racer]) => isRace && (racer.ready || typed(racer)))
}

export function rank(race: Race): Standings {
  const isFinal = isOver(race)
  const sorted = contenders(race)
    .map(([seat, racer]) => ({ seat, merit: meritOf(race, racer, isFinal) }))
    .sort((one, other) => compare(one.merit, other.merit))
  const groups: SeatId[][] = []
  sorted.forEach(({ seat, merit }, index) => {
    const above = sorted[index - 1]
    if (above && compare(above.merit, merit) === 0) groups.at(-1)?.push(seat)
    else groups.push([seat])
  })
  return groups
}
