import { READING_MS } from './tuning'

const WINDOW_MS = 2000
const READINGS_NEEDED = WINDOW_MS / READING_MS / 2
const GRACE_MS = 10_000

export interface Attendance {
  /** When the latest readings arrived, oldest first. By arrival, so that steady lag costs nothing. */
  readonly heard: readonly number[]
  readonly absentSince: number | null
  /** What was left when the present absence began. */
  readonly graceMs: number
  /** The phone said that it was locked or switched away. */
  readonly hidden: boolean
}

/** As if every reading up to the start had come. */
export function fullAttendance(startsAt: number): Attendance {
  const heard = Array.from(
    { length: READINGS_NEEDED },
    (_, index) => startsAt - (READINGS_NEEDED - 1 - index) * READING_MS,
  )
  return { heard, absentSince: null, graceMs: GRACE_MS, hidden: false }
}

function lapsesAt(heard: readonly number[]): number {
  return (heard[0] ?? 0) + WINDOW_MS
}

function graceLeft({ absentSince, graceMs, hidden }: Attendance, now: number): number {
  return absentSince === null || hidden ? graceMs : Math.max(0, graceMs - (now - absentSince))
}

export function hear(attendance: Attendance, now: number): Attendance {
  const heard = [...attendance.heard.slice(1), now]
  if (attendance.absentSince !== null && lapsesAt(heard) <= now) return { ...attendance, heard }
  return { heard, absentSince: null, graceMs: graceLeft(attendance, now), hidden: false }
}

/** While play stands still, hiding costs nothing unless the readings then fail to come. */
export function hide(attendance: Attendance, now: number, playing: boolean): Attendance {
  const absentSince = playing ? now : attendance.absentSince
  return { ...attendance, absentSince, graceMs: graceLeft(attendance, now), hidden: true }
}

/** Only the readings can end an absence that has begun. */
export function show(attendance: Attendance): Attendance {
  return attendance.absentSince === null ? { ...attendance, hidden: false } : attendance
}

/** Ends an absence, since the player is no longer needed. The grace that it took stays spent. */
export function excuse(attendance: Attendance, now: number): Attendance {
  return { ...attendance, absentSince: null, graceMs: graceLeft(attendance, now) }
}

export function checkAttendance(attendance: Attendance, now: number, startsAt: number): Attendance {
  const missing = lapsesAt(attendance.heard) <= now || (attendance.hidden && now === startsAt)
  return missing && attendance.absentSince === null
    ? { ...attendance, absentSince: now }
    : attendance
}

/** When an absence starts to cost lives. Null while the player is here. */
export function graceEndsAt({ absentSince, graceMs, hidden }: Attendance): number | null {
  return absentSince === null ? null : absentSince + (hidden ? 0 : graceMs)
}

export function attendanceDue(attendance: Attendance): number {
  return graceEndsAt(attendance) ?? lapsesAt(attendance.heard)
}
