import type { Player, SeatId } from '../../../../engine/player'
import { t } from '../../../../language/t'
import { awaited } from '../../../kit/rules/ready'
import { awaited as awaitedNames, fewNames } from '../../../kit/ui/names'
import type { Lane, TypingView } from '../../rules/shapes'
import { rates } from '../../rules/statistics'
import type { TypingMatch } from '../match'
import { decimal, percent, stopwatch, wasLate } from '../wording'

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
  if (view.phase === 'ready') {
    return { figure: t(ready ? 'typing-lane-ready' : 'typing-lane-not-ready'), speed: '', status }
  }
  if (view.variant.mode === 'memory') {
    const total = view.goal ?? 0
    const figure = end
      ? t('typing-right', { count: words, total })
      : t('typing-lane-done', { count: row.lane.progress, total })
    return { figure, speed: end?.how === 'finished' ? stopwatch(end.at) : '', status }
  }
  const timed = end?.how === 'finished' && view.goal !== null
  const { wordsPerMinute } = rates(row.lane, end?.at ?? elapsedMs)
  const wpm = t('typing-wpm', { speed: decimal(wordsPerMinute, 0) })
  return {
    figure: timed ? stopwatch(end.at) : t('typing-words', { count: words }),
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
    ? t('typing-characters', { count: lane.progress })
    : t('typing-letters', { count: lane.letters })
}

function statusOf({ lane: { end, place }, player }: LaneRow, view: TypingView): string | null {
  if (!end) return player.presence === 'dropped' ? t('typing-lane-away') : null
  if (end.how === 'quit') return t('typing-lane-left')
  if (place === null) return t('typing-lane-absent')
  if (wasLate(end.lateMs)) return t('typing-lane-slow')
  return end.how === 'aborted' && view.phase !== 'over' ? t('typing-end-aborted') : null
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
    const step = view.phase === 'ready' ? 'ready' : 'finish'
    return t(`typing-waiting-${step}`, awaitedNames(match, awaitedRacers(view)))
  }
  const winners = Object.keys(view.lanes)
    .filter((seat) => view.lanes[seat]?.place === 1)
    .map((seat) => match.player(seat).name)
  if (winners.length === 0) return t('typing-nobody-typed')
  const names = fewNames(winners)
  return winners.length === 1
    ? t('typing-wins', { name: names })
    : t('typing-share-first', { names, count: winners.length })
}
