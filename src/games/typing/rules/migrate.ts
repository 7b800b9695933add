import type { SavedGame } from '../../../engine/game'
import { EMPTY_BOARD } from './board'
import { typedWords } from './ownWords'
import type { Race, Racer } from './race'
import { ENGLISH } from './settings'
import type { Course } from './shapes'

/** Version 2 had no lists. Version 4 had only English, and a list's « and » were keys of their own. */
function migrateCourse(course: Course): Course {
  if (course.list)
    return { ...course, words: course.words.map((word) => typedWords(word).join('')) }
  return { ...course, marks: course.marks ?? false, language: ENGLISH }
}

/** Version 1 did not note late keys, and version 2 kept no notes. */
function migrateRacer(racer: Racer): Racer {
  return {
    ...racer,
    lateMs: racer.lateMs ?? 0,
    board: { ...EMPTY_BOARD, ...racer.board },
    ...(racer.course && { course: migrateCourse(racer.course) }),
  }
}

/** Settings need nothing, since their defaults are what earlier versions played. */
export function migrate(saved: SavedGame): SavedGame {
  // The room tries the result on every viewer before it uses it.
  const race = saved.state as Race | null
  if (race === null) return saved
  const racers = Object.entries(race.racers).map(([seat, racer]) => [seat, migrateRacer(racer)])
  const course = migrateCourse(race.course)
  return { ...saved, state: { ...race, course, racers: Object.fromEntries(racers) } }
}
