import { plural } from '../../../ui/format'
import type { Measure } from '../rules/modes/mode'
import type { RunMode, Variant } from '../rules/settings'

interface ModeWording {
  readonly title: string
  readonly goal: string
  /** What its setting is called, and each value of it. */
  readonly setting: string
  amount(amount: number): string
}

const wordCount = (words: number): string => plural(words, 'word')
const RELAXED_MS = 4000

export const MODE_WORDING: Readonly<Record<RunMode, ModeWording>> = {
  countdown: {
    title: 'Countdown',
    goal: 'Clear as many words as you can before time is up.',
    setting: 'Time',
    amount: (seconds) => `${seconds} s`,
  },
  speedRun: {
    title: 'Speed Run',
    goal: 'Clear every word in the shortest time.',
    setting: 'Length',
    amount: wordCount,
  },
  rhythm: {
    title: 'Rhythm Master',
    goal: 'Type each word in turn before its bar runs out.',
    setting: 'Pace',
    amount: (ms) => `${ms === RELAXED_MS ? 'Relaxed' : 'Normal'}, ${ms / 1000} s a word`,
  },
  classic: {
    title: 'Classic',
    goal: 'Clear the words at your own pace.',
    setting: 'Length',
    amount: wordCount,
  },
  sentence: {
    title: 'Sentence',
    goal: 'Copy one sentence, capitals, commas and all.',
    setting: '',
    amount: () => '',
  },
  memory: {
    title: 'From memory',
    goal: 'Each word shows for 2 seconds. Then type it, and press Enter.',
    setting: 'Length',
    amount: wordCount,
  },
}

const PURPOSES = { practice: 'Practice', daily: 'Today’s run', challenge: 'A shared run' }

export function variantName({ mode, amount, list, given, easier }: Variant): string {
  const wording = MODE_WORDING[mode]
  return [
    given && PURPOSES[given.purpose],
    wording.title,
    wording.amount(amount),
    list?.name,
    easier && 'Easier',
  ]
    .filter(Boolean)
    .join(' · ')
}

/** MM:SS.mmm */
export function stopwatch(ms: number): string {
  const digits = (value: number, count: number): string =>
    String(Math.floor(value)).padStart(count, '0')
  return `${digits(ms / 60_000, 2)}:${digits((ms / 1000) % 60, 2)}.${digits(ms % 1000, 3)}`
}

export function tenths(ms: number): string {
  return (Math.floor(ms / 100) / 10).toFixed(1)
}

/** Two clocks can differ by less than this, with no link at fault. */
const LATE_FROM_MS = 100

export function wasLate(lateMs: number): boolean {
  return lateMs >= LATE_FROM_MS
}

export function lateWords(lateMs: number): string | null {
  if (!wasLate(lateMs)) return null
  return `Your link to the host stalled, so some keys were timed up to ${tenths(lateMs)} s later than you typed them.`
}

export function percent(share: number): string {
  // Rounded down, so that only a faultless run shows 100%.
  return `${Math.floor(Math.round(share * 10_000) / 100)}%`
}

export function scoreText(measure: Measure, score: number): string {
  if (measure === 'time') return stopwatch(score)
  return measure === 'words' ? plural(score, 'word') : `${score.toFixed(1)} wpm`
}

export function streakText({ days, today }: { days: number; today: boolean }): string {
  if (days === 0) return 'The same words for everyone, new each day.'
  const streak = days === 1 ? 'a streak of 1 day' : `${days} days in a row`
  return today ? `Done, ${streak}.` : `Not done yet, after ${streak}.`
}
