import type { Player, SeatId } from '../../../../engine/player'
import { plural } from '../../../../ui/format'
import { awaited } from '../../../kit/rules/ready'
import { fewNames, waitingFor } from '../../../kit/ui/names'
import type { Lane, TypingView } from '../../rules/shapes'
import { rates } from '../../rules/statistics'
import type { TypingMatch } from '../match'
import { percent, stopwatch, wasLate } from '../wording'

/** With no finish line the track ends past the leader, and is never shorter than this. */
const MIN_TRACK_WORDS = 20
const TRACK_PAST_LEADER = 1.15

const LAST = Number.MAX_SAFE_INTEGER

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
  const open = phase === 'over' ? lead : Math.max(MIN_TRACK_WORDS, lead * TRACK_PAST_LEADER)
  return Object.entries(lanes)
    .map(([seat, lane]) => ({
      player: match.player(seat),
      lane,
      share: lane.progress / (goal ?? open),
    }))
    .sort(
      (one, other) =>
        (phase === 'over' ? (one.lane.place ?? LAST) - (other.lane.place ?? LAST) : 0) ||
        one.player.number - other.player.number,
    )
}

export interface LaneText {
  readonly figure: string
  readonly speed: string
  /** Why the lane stands still, if that needs saying. */
  readonly status: string | null
}

export function laneText(row: LaneRow, view: TypingView, elapsedMs: number): LaneText {
  const { end, ready, words } = row.lane
  const status = statusOf(row, view)
  if (view.phase === 'ready') return { figure: ready ? 'Ready' : 'Not ready', speed: '', status }
  if (view.variant.mode === 'memory') {
    const figure = end ? `${words} of ${view.goal} right` : `${row.lane.progress} of ${view.goal}`
    return { figure, speed: end?.how === 'finished' ? stopwatch(end.at) : '', status }
  }
  const timed = end?.how === 'finished' && view.goal !== null
  const wpm = `${Math.round(rates(row.lane, end?.at ?? elapsedMs).wordsPerMinute)} wpm`
  return {
    figure: timed ? stopwatch(end.at) : plural(words, 'word'),
    speed: end ? `${wpm} · ${percent(end.accuracy)}` : wpm,
    status: [!timed && tieBreak(row.lane, view), status].filter(Boolean).join(' · ') || null,
  }
}

/** What parts this lane from another that ended with as many words. */
function tieBreak(lane: Lane, { lanes, phase, variant }: TypingView): string | null {
  const isTied = (other: Lane): boolean =>
    other.words === lane.words && other.place !== null && other.place !== lane.place
  if (phase !== 'over' || lane.place === null || !Object.values(lanes).some(isTied)) return null
  return variant.mode === 'sentence'
    ? plural(lane.progress, 'character')
    : plural(lane.letters, 'letter')
}

function statusOf({ lane: { end, place }, player }: LaneRow, view: TypingView): string | null {
  if (!end) return player.presence === 'dropped' ? 'Away' : null
  if (end.how === 'quit') return 'Left'
  if (place === null) return 'Did not race'
  if (wasLate(end.lateMs)) return 'Slow link'
  return end.how === 'aborted' && view.phase !== 'over' ? 'Game Over' : null
}

/** Who has yet to be ready, or once the race is on, to finish. */
export function awaitedRacers({ lanes, phase }: TypingView): SeatId[] {
  return awaited(Object.keys(lanes), (seat) =>
    Boolean(lanes[seat]?.end || (phase === 'ready' && lanes[seat]?.ready)),
  )
}

/** Whom the race waits for, or who won it. */
export function raceLine(match: TypingMatch): string {
  const view = match.view.value
  if (view.phase !== 'over') {
    const step = view.phase === 'ready' ? 'to be ready' : 'to finish'
    return `${waitingFor(match, awaitedRacers(view))} ${step}`
  }
  const winners = Object.keys(view.lanes)
    .filter((seat) => view.lanes[seat]?.place === 1)
    .map((seat) => match.player(seat).name)
  if (winners.length === 0) return 'No result: nobody typed'
  return `${fewNames(winners)} ${winners.length === 1 ? 'wins' : 'share first place'}`
}
