import type { Who } from '../../../engine/game'
import type { SeatId } from '../../../engine/player'
import { courseOf, isOver, type Race } from './race'
import { goalOf, progressIn, rank } from './ranking'
import { variantIn } from './settings'
import type { Lane, TypingView } from './shapes'
import { accuracy, EMPTY_TALLY } from './statistics'

export function viewOf(race: Race, who: Who): TypingView {
  const { course, startsAt } = race
  const racer = who.seat === null || startsAt === null ? undefined : race.racers[who.seat]
  return {
    variant: variantIn(course),
    phase: isOver(race) ? 'over' : startsAt === null ? 'ready' : 'racing',
    startsAt,
    closesAt: course.closesAt,
    goal: goalOf(course),
    lanes: lanesOf(race),
    own: racer ? { course: courseOf(race, racer), board: racer.board, keys: racer.keys } : null,
    ...(course.mode === 'memory' && who.steers && isOver(race) && { attempts: attemptsOf(race) }),
  }
}

function attemptsOf({ course, racers }: Race): TypingView['attempts'] {
  const bySeat = Object.entries(racers).map(([seat, { board }]) => [seat, board.attempts])
  const eased = Object.entries(racers).flatMap(([seat, one]) =>
    one.course ? [[seat, one.course.words]] : [],
  )
  return {
    words: course.words,
    bySeat: Object.fromEntries(bySeat),
    eased: Object.fromEntries(eased),
  }
}

/** Every viewer is shown the same lanes, so each state is ranked once. */
const knownLanes = new WeakMap<Race, TypingView['lanes']>()

function lanesOf(race: Race): TypingView['lanes'] {
  const known = knownLanes.get(race)
  if (known) return known
  const places = new Map<SeatId, number>()
  for (const group of rank(race)) {
    const place = places.size + 1
    for (const seat of group) places.set(seat, place)
  }
  const lanes: Record<SeatId, Lane> = {}
  for (const [seat, racer] of Object.entries(race.racers)) {
    const { ready, board, lateMs } = racer
    // From memory, nothing is marked until the end.
    const { words, letters } =
      race.course.mode === 'memory' && !board.end ? EMPTY_TALLY : board.tally
    lanes[seat] = {
      ready,
      place: places.get(seat) ?? null,
      progress: progressIn(race, racer),
      words,
      letters,
      end: board.end && { ...board.end, accuracy: accuracy(board.tally), lateMs },
    }
  }
  knownLanes.set(race, lanes)
  return lanes
}
