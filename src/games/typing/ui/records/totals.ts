import { dayOf } from '../../../../ui/format'
import type { PastRun } from './record'

export interface Day {
  /** The date of its first run. */
  readonly at: number
  readonly runs: number
  readonly wpm: number
  readonly accuracy: number
}

/** The mean of each day's runs, from the first day on. */
export function byDay(runs: readonly PastRun[]): Day[] {
  const days = new Map<string, PastRun[]>()
  for (const run of [...runs].sort((one, other) => one.at - other.at)) {
    const day = dayOf(run.at)
    if (!days.get(day)?.push(run)) days.set(day, [run])
  }
  return [...days.values()].map((all) => {
    const mean = (of: 'wpm' | 'accuracy'): number =>
      all.reduce((sum, run) => sum + run[of], 0) / all.length
    return { at: all[0]?.at ?? 0, runs: all.length, wpm: mean('wpm'), accuracy: mean('accuracy') }
  })
}

/** The most often missed first. */
export function mostMissed(runs: readonly PastRun[]): [letter: string, count: number][] {
  const counts = new Map<string, number>()
  for (const [letter, count] of runs.flatMap(({ missed }) => Object.entries(missed ?? {}))) {
    counts.set(letter, (counts.get(letter) ?? 0) + count)
  }
  return [...counts].sort(([a, one], [b, other]) => other - one || a.localeCompare(b))
}

/** For how many days in a row the day's run was finished. Until midnight, today's can still be. */
export function streakOf(runs: readonly PastRun[], now: Date): { days: number; today: boolean } {
  const done = new Set(runs.map(({ day }) => day))
  const today = done.has(dayOf(now))
  const ago = (days: number): Date =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() - days, 12)
  let days = 0
  while (done.has(dayOf(ago(days + (today ? 0 : 1))))) days++
  return { days, today }
}
