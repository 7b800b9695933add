import type { Player, SeatId } from '../../../../engine/player'
import { listNames, plural } from '../../../../ui/format'
import { rates } from '../../rules/statistics'
import type { Lane, TypingView } from '../../rules/view'
import type { TypingMatch } from '../match'
import { percent, stopwatch } from '../wording'

/** With no finish line the track ends past the leader, and is never shorter than this. */
const SHORTEST_TRACK_WORDS = 20
const TRACK_PAST_LEADER = 1.15

export interface LaneRow {
  readonly player: Player
  readonly lane: Lane
  /** How far along the track, from 0 to 1. */
  readonly share: number
}

/** In seat order while the race is on, so that nobody's lane jumps, and by place after it. */
export function laneRows(match: TypingMatch): LaneRow[] {
  const { lanes, goal, phase } = match.view.value
  const lead = Math.max(1, ...Object.values(lanes).map((lane) => lane.progress))
  const open = phase === 'over' ? lead : Math.max(SHORTEST_TRACK_WORDS, lead * TRACK_PAST_LEADER)
  return Object.entries(lanes)
    .map(([seat, lane]) => ({
      player: match.player(seat),
      lane,
      share: lane.progress / (goal ?? open),
    }))
    .sort(
      (one, other) =>
        (phase === 'over' ? one.lane.place - other.lane.place : 0) ||
        one.player.number - other.player.number,
    )
}

/** The figure at the end of a lane, and the smaller note beside it. */
export function laneText(
  { lane, player }: LaneRow,
  view: TypingView,
  elapsedMs: number,
): { figure: string; note: string } {
  const { end } = lane
  const away = player.presence === 'dropped' ? 'Away' : null
  if (view.phase === 'ready' && !end)
    return { figure: lane.ready ? 'Ready' : 'Not ready', note: away ?? '' }
  const timed = end?.how === 'finished' && view.goal !== null
  const figure = timed ? stopwatch(end.at) : plural(lane.words, 'word')
  const speed = `${Math.round(rates(lane, end?.at ?? elapsedMs).wordsPerMinute)} wpm`
  if (!end) return { figure, note: away ?? speed }
  if (end.how === 'quit') return { figure, note: 'Left' }
  if (end.how === 'aborted' && view.phase !== 'over') return { figure, note: 'Game Over' }
  return { figure, note: `${speed} · ${percent(end.accuracy)}` }
}

function namesOf(match: TypingMatch, wanted: (lane: Lane) => boolean): string[] {
  const { lanes } = match.view.value
  const seats: SeatId[] = Object.entries(lanes).flatMap(([seat, lane]) =>
    wanted(lane) ? seat : [],
  )
  return seats.map((seat) => match.player(seat).name)
}

const MOST_NAMES = 3

function fewNames(names: readonly string[]): string {
  return listNames(names, MOST_NAMES)
}

/** Whom the race waits for, or who won it. */
export function raceLine(match: TypingMatch): string {
  const { phase } = match.view.value
  if (phase === 'ready') {
    return `Waiting for ${fewNames(namesOf(match, (lane) => !lane.ready && !lane.end))} to be ready`
  }
  if (phase === 'racing')
    return `Waiting for ${fewNames(namesOf(match, (lane) => !lane.end))} to finish`
  const winners = namesOf(match, (lane) => lane.place === 1)
  return `${fewNames(winners)} ${winners.length === 1 ? 'wins' : 'share first place'}`
}
