import { formatClock } from '../../../ui/format'
import type { PlayView } from '../rules/shapes'
import { TIME_UP } from './words'

export type Moment = 'countdown' | 'playing' | 'ended'

/** In milliseconds. Null in an untimed mode. */
export function roundTimeRemaining({ startsAt, deadline }: PlayView, now: number): number | null {
  return deadline === null ? null : Math.max(0, deadline - Math.max(now, startsAt))
}

export function formatTimer(ms: number): string {
  return formatClock(ms).padStart('MM:SS'.length, '0')
}

export function momentOf(view: PlayView, now: number): Moment {
  if (view.decided || roundTimeRemaining(view, now) === 0) return 'ended'
  return now < view.startsAt ? 'countdown' : 'playing'
}

export function endingWords({ deadline }: PlayView): string {
  return deadline === null ? 'Round over!' : TIME_UP
}

export function isStandoff({ standoffAt }: PlayView, now: number): boolean {
  return standoffAt !== null && now >= standoffAt
}
