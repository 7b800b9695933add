import {
  NOT_STEERING,
  refuse,
  STALE,
  type Context,
  type Game,
  type Refusal,
  type Who,
} from '../../../engine/game'
import type { Player, SeatId } from '../../../engine/player'
import { COUNTDOWN_MS } from '../../kit/rules/ready'
import { ActionSchema, type Action, type KeysAction } from './actions'
import { AWARDS, featsOf } from './awards'
import { checkTime, newBoard, stopBoard } from './board'
import { extendCourse, openCourse, openEasierCourse } from './course'
import { INFO } from './info'
import { keptRun } from './keptRun'
import { migrate } from './migrate'
import {
  courseOf,
  expire,
  isOver,
  mapBoards,
  nextDeadline,
  replay,
  startIfReady,
  withLastCall,
  withRacer,
  type Race,
  type Racer,
} from './race'
import { rank } from './ranking'
import { SettingsSchema, setupOf, type Settings, type Setup } from './settings'
import type { Course, TypingView } from './shapes'
import { viewOf } from './view'

export type TypingRefusal = 'no-dictionaries' | 'empty-list' | 'not-racing'

type TypingContext = Context<Settings, never>

function start(players: readonly Player[], { settings, random }: TypingContext): Race | Refusal {
  const opening = openCourse(settings, random)
  const board = newBoard(opening)
  if (board.dealt === 0) return refuse(settings.own ? 'empty-list' : 'no-dictionaries')
  const racer: Racer = { ready: false, board, keys: 0, lateMs: 0 }
  const course = extendCourse(opening, board.dealt, settings, random)
  const onShortWords = (short: Course, board = newBoard(short)): Racer => ({
    ...racer,
    board,
    course: extendCourse(short, board.dealt, settings, random),
  })
  const isEased = players.some(({ easier }) => easier) && !settings.given
  const eased = isEased ? onShortWords(openEasierCourse(opening, settings, random)) : racer
  const racers = players.map(({ id, easier }) => [id, easier ? eased : racer])
  return { course, startsAt: null, racers: Object.fromEntries(racers) }
}

function act(race: Race, who: Who, action: Action, context: TypingContext): Race | Refusal {
  if (isOver(race)) return refuse(STALE)
  if (action.type === 'startNow' || action.type === 'finishNow') {
    if (!who.steers) return refuse(NOT_STEERING)
    return action.type === 'startNow' ? startNow(race, context.now) : finishNow(race, context.now)
  }
  const racer = who.seat === null ? undefined : race.racers[who.seat]
  if (who.seat === null || !racer) return refuse('not-racing')
  if (action.type === 'keys') return takeKeys(race, who.seat, racer, action, context)
  if (racer.ready || race.startsAt !== null) return refuse(STALE)
  return startIfReady(withRacer(race, who.seat, { ...racer, ready: true }), context.now)
}

function startNow(race: Race, now: number): Race | Refusal {
  return race.startsAt === null ? { ...race, startsAt: now + COUNTDOWN_MS } : refuse(STALE)
}

function finishNow(race: Race, now: number): Race | Refusal {
  if (race.startsAt === null) return refuse(STALE)
  const at = now - race.startsAt
  return mapBoards(race, (board, course) => stopBoard(checkTime(course, board, at), 'cut', at))
}

/** A batch that is refused is not lost: its phone sends it again until the view counts it. */
function takeKeys(
  race: Race,
  seat: SeatId,
  racer: Racer,
  batch: KeysAction,
  { now, paused, settings, random }: TypingContext,
): Race | Refusal {
  const { startsAt } = race
  if (paused || startsAt === null || now < startsAt || racer.board.end) return refuse(STALE)
  const follows = batch.after <= racer.keys && racer.keys < batch.after + batch.strokes.length
  if (!follows) return refuse(STALE)
  const next = replay(courseOf(race, racer), racer, batch, startsAt, now)
  const course = extendCourse(courseOf(race, racer), next.board.dealt, settings, random)
  const extended = racer.course
    ? withRacer(race, seat, { ...next, course })
    : withRacer({ ...race, course }, seat, next)
  return withLastCall(extended, next)
}

function leave(race: Race, seat: SeatId, now: number): Race {
  const racer = race.racers[seat]
  if (!racer || racer.board.end) return race
  const board = stopBoard(racer.board, 'quit', now - (race.startsAt ?? now))
  return startIfReady(withRacer(race, seat, { ...racer, board }), now)
}

/** The old device's board is taken out of a race that still runs. A result stands as it is. */
function merge(race: Race, from: SeatId, _into: SeatId, { now }: TypingContext): Race {
  if (isOver(race)) return race
  const racers = Object.entries(race.racers).filter(([seat]) => seat !== from)
  return startIfReady({ ...race, racers: Object.fromEntries(racers) }, now)
}

export const typing: Game<Settings, Race, Action, TypingView, never, Setup> = {
  ...INFO,
  migrate,
  resumeDelayMs: COUNTDOWN_MS,
  settings: SettingsSchema,
  actions: ActionSchema,
  setup: setupOf,
  start,
  act,
  isStream: (action) => action.type === 'keys',
  nextDeadline,
  advance: (race, { now }) => expire(race, now),
  presence: (race, seat, change, { now }) => (change === 'left' ? leave(race, seat, now) : race),
  view: viewOf,
  isDealtIn: (race, seat) => seat in race.racers,
  merge,
  finished: isOver,
  standings: (race) => (isOver(race) ? rank(race) : []),
  feats: featsOf,
  awards: AWARDS,
  keepsake(race, seat) {
    const racer = race.racers[seat]
    if (!racer || race.startsAt === null) return null
    return keptRun({ course: courseOf(race, racer), board: racer.board }, race.startsAt)
  },
}
