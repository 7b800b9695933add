import { t } from '../../../../language/t'
import type { KeptRun } from '../../rules/keptRun'
import { MODES } from '../../rules/modes/list'
import type { RunMode } from '../../rules/settings'
import { beats, mayBeRecord, measureRun, otherKey, recordKey, withRun } from '../records/record'
import { changeRecord, dailyRuns } from '../records/store'
import { streakOf } from '../records/totals'
import { decimal, scoreText, streakText } from '../wording'

/** How a run compares with the record. */
export interface Verdict {
  readonly isRecord: boolean
  text(): string
  streak?(): string
}

/** A score against the player's own record, or against that of a shared run. */
function comparison(whose: 'record' | 'rival', mode: RunMode, own: number, other: number): string {
  const measure = MODES[mode].record
  const gap = Math.abs(own - other)
  const how = gap === 0 ? 'level' : beats(mode, own, other) ? 'ahead' : 'behind'
  if (measure === 'words') {
    const parts = { gap, score: other }
    return t(whose === 'record' ? `typing-record-${how}-words` : `typing-rival-${how}-words`, parts)
  }
  const seconds = decimal(gap / 1000, 3)
  return t(whose === 'record' ? `typing-record-${how}` : `typing-rival-${how}`, {
    gap: measure === 'time' ? t('typing-seconds', { seconds }) : scoreText(measure, gap),
    score: scoreText(measure, other),
  })
}

export function verdictOf(mode: RunMode, score: number, toBeat: number | null): Verdict {
  const isRecord = beats(mode, score, toBeat)
  if (toBeat !== null) return { isRecord, text: () => comparison('record', mode, score, toBeat) }
  return { isRecord, text: () => t(isRecord ? 'typing-first-record' : 'typing-still-no-record') }
}

/** For a run that sets no record. */
function otherVerdict({ variant: { mode, given, easier }, whole }: KeptRun, score: number): string {
  if (!whole) return t('typing-unkept-unfinished')
  if (easier) return t('typing-unkept-easier')
  if (given?.toBeat) return comparison('rival', mode, score, given.toBeat)
  return t(given?.purpose === 'practice' ? 'typing-unkept-practice' : 'typing-unkept-shared')
}

/** Keeps a run, once, and judges it against the record that stood before it. */
export async function keepRun(kept: KeptRun): Promise<Verdict> {
  const { id, variant, elapsedMs: ms, missed, whole } = kept
  const counts = whole && mayBeRecord(variant)
  const day = counts ? variant.given?.day : undefined
  const run = { ...measureRun(kept), id, at: Date.now(), ms, missed, day }
  const list = counts ? variant.list?.name : undefined
  const { after, saved } = await changeRecord(
    variant,
    (record) => withRun({ ...record, list }, run, counts),
    counts ? recordKey(variant) : otherKey(variant),
  )
  if (!counts) return { isRecord: false, text: () => otherVerdict(kept, run.score) }
  if (!saved) return { isRecord: false, text: () => t('typing-unkept-unsaved') }
  const toBeat = after.runs.find((past) => past.id === id)?.toBeat ?? null
  const verdict = verdictOf(variant.mode, run.score, toBeat)
  if (!day) return verdict
  const streak = streakOf(await dailyRuns(variant.language), new Date())
  return { ...verdict, streak: () => t('typing-streak-line', { streak: streakText(streak) }) }
}
