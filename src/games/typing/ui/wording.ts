import { computed } from 'vue'
import type { PlainId } from '../../../language/ids'
import { isolate, language as screenLanguage, t } from '../../../language/t'
import { formatNumber } from '../../../ui/format'
import type { Measure } from '../rules/modes/mode'
import { levelOf } from '../rules/modes/rhythm'
import type { RunMode, Variant } from '../rules/settings'
import { languageName } from './words/languages'

const RELAXED_MS = 4000

/** A mode as the ids of messages spell it. */
export function slugOf<Mode extends RunMode>(mode: Mode): Exclude<Mode, 'speedRun'> | 'speed-run'
export function slugOf(mode: RunMode): string {
  return mode === 'speedRun' ? 'speed-run' : mode
}

export function modeTitle(mode: RunMode): string {
  return t(`typing-mode-${slugOf(mode)}`)
}

export function modeGoal(mode: RunMode): string {
  return t(`typing-goal-${slugOf(mode)}`)
}

/** A value of the mode's one setting. */
export function amountText(mode: RunMode, amount: number): string {
  if (mode === 'sentence') return ''
  if (mode === 'countdown') return t('typing-seconds', { seconds: amount })
  if (mode !== 'rhythm') return t('typing-words', { count: amount })
  const pace = amount === RELAXED_MS ? 'relaxed' : 'normal'
  return t(`typing-pace-${pace}`, { seconds: amount / 1000 })
}

/** The words' language goes without saying if it is the screen's. */
export function variantName(variant: Variant): string {
  const { mode, amount, language, ignoreAccents, list, given, easier } = variant
  return [
    given && t(`typing-given-${given.purpose}`),
    modeTitle(mode),
    amountText(mode, amount),
    list && isolate(list.name),
    language && language !== screenLanguage.value.tag && isolate(languageName(language)),
    ignoreAccents && t('typing-plain'),
    easier && t('typing-easier'),
  ]
    .filter(Boolean)
    .join(' · ')
}

const decimalMark = computed(() => formatNumber(0.5, 1).charAt(1))

/** With no mark between thousands, for which a figure's box has no room. */
export function decimal(value: number, digits: number): string {
  return value.toFixed(digits).replace('.', decimalMark.value)
}

/** MM:SS.mmm */
export function stopwatch(ms: number): string {
  const digits = (value: number, count: number): string =>
    String(Math.floor(value)).padStart(count, '0')
  return `${digits(ms / 60_000, 2)}:${digits((ms / 1000) % 60, 2)}.${digits(ms % 1000, 3)}`
}

export function tenths(ms: number): string {
  return decimal(Math.floor(ms / 100) / 10, 1)
}

/** Two clocks can differ by less than this, with no link at fault. */
const LATE_FROM_MS = 100

export function wasLate(lateMs: number): boolean {
  return lateMs >= LATE_FROM_MS
}

export function lateWords(lateMs: number): string | null {
  return wasLate(lateMs) ? t('typing-late', { seconds: tenths(lateMs) }) : null
}

export function percent(share: number): string {
  // Rounded down, so that only a faultless run shows 100%.
  return t('typing-percent', { percent: Math.floor(Math.round(share * 10_000) / 100) })
}

export function scoreText(measure: Measure, score: number): string {
  if (measure === 'time') return stopwatch(score)
  if (measure === 'words') return t('typing-words', { count: score })
  return t('typing-wpm', { speed: decimal(score, 1) })
}

export function streakText({ days, today }: { days: number; today: boolean }): string {
  if (days === 0) return t('typing-streak-none')
  return t(today ? 'typing-streak-done' : 'typing-streak-due', { days })
}

export type Figure = readonly [name: PlainId, value: string | number]

export function rhythmFigures(streak: number): Figure[] {
  return [
    ['typing-status-streak', streak],
    ['typing-status-level', levelOf(streak)],
  ]
}
