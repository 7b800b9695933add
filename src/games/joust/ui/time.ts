import type { PlainId } from '../../../language/ids'
import { formatClock } from '../../../ui/format'
import type { PlayView, Span } from '../rules/shapes'

export type Moment = 'countdown' | 'playing' | 'ended'

/** What the table's timer counts: the round, or else the fight that is on. */
export function timedSpan({ startsAt, deadline, lap }: PlayView): Span | null {
  return deadline === null ? lap : { from: startsAt, until: deadline }
}

/** In milliseconds. Null in an untimed mode. */
export function roundTimeRemaining(view: PlayView, now: number): number | null {
  const span = timedSpan(view)
  return span && Math.max(0, span.until - Math.max(now, span.from))
}

export function formatTimer(ms: number): string {
  return formatClock(ms).padStart('MM:SS'.length, '0')
}

export function momentOf(view: PlayView, now: number): Moment {
  if (view.decided || now >= (view.deadline ?? Infinity)) return 'ended'
  return now < view.startsAt ? 'countdown' : 'playing'
}

export function endingOf({ decided }: PlayView): PlainId {
  return decided ? 'joust-round-over' : 'joust-time-up'
}

export function isStandoff({ standoffAt }: PlayView, now: number): boolean {
  return standoffAt !== null && now >= standoffAt
}

/** The times at which the moment changes, or a standoff begins. */
export function turningPoints({ startsAt, deadline, standoffAt }: PlayView): (number | null)[] {
  return [startsAt, deadline, standoffAt]
}
