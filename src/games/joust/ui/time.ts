import { formatClock } from '../../../ui/format'
import { COUNTDOWN_MS } from '../rules/tuning'
import type { PlayView } from '../rules/viewTypes'

export type Moment = 'countdown' | 'playing' | 'ended'

/** In milliseconds. Null in an untimed mode. */
export function roundTimeRemaining({ startsAt, deadline }: PlayView, now: number): number | null {
  return deadline === null ? null : Math.max(0, deadline - Math.max(now, startsAt))
}

export function formatTimer(ms: number): string {
  return formatClock(ms).padStart('MM:SS'.length, '0')
}

export function secondsUntil(at: number, now: number): number {
  return Math.max(0, Math.ceil((at - now) / 1000))
}

/** A clock that runs a little behind the host's must not make it start from 4. */
export function countdownSeconds(startsAt: number, now: number): number {
  return Math.min(COUNTDOWN_MS / 1000, secondsUntil(startsAt, now))
}

export function momentOf(view: PlayView, now: number): Moment {
  if (view.decided || roundTimeRemaining(view, now) === 0) return 'ended'
  return now < view.startsAt ? 'countdown' : 'playing'
}

export function isStandoff({ standoffAt }: PlayView, now: number): boolean {
  return standoffAt !== null && now >= standoffAt
}
