import { plural } from '../../../../ui/format'
import type { KeptRun } from '../../rules/keptRun'
import { MODES } from '../../rules/modes/list'
import type { Measure } from '../../rules/modes/mode'
import type { RunMode } from '../../rules/settings'
import { beats, mayBeRecord, measureRun, otherKey, recordKey, withRun } from '../records/record'
import { changeRecord } from '../records/store'
import { streakOf } from '../records/totals'
import { scoreText, streakText } from '../wording'

/** How a run compares with the record. */
export interface Verdict {
  readonly isRecord: boolean
  readonly text: string
  readonly streak?: string
}

function gapText(measure: Measure, gap: number): string {
  if (measure === 'time') return `${(gap / 1000).toFixed(3)} s`
  return measure === 'words' ? plural(gap, 'word') : `${gap.toFixed(1)} wpm`
}

export function verdictOf(mode: RunMode, score: number, toBeat: number | null): Verdict {
  const isRecord = beats(mode, score, toBeat)
  if (toBeat === null) {
    return { isRecord, text: isRecord ? 'New record! Your first.' : 'No record yet.' }
  }
  const measure = MODES[mode].record
  const [gap, record] = [gapText(measure, Math.abs(score - toBeat)), scoreText(measure, toBeat)]
  if (isRecord) return { isRecord, text: `New record! ${gap} better than ${record}.` }
  if (score === toBeat) return { isRecord, text: `Level with your record of ${record}.` }
  return { isRecord, text: `${gap} behind your record of ${record}.` }
}

/** For a run that sets no record. */
function otherVerdict({ variant: { mode, given, easier }, whole }: KeptRun, score: number): string {
  if (!whole) return 'An unfinished run sets no record.'
  if (easier) return 'An Easier run sets no record.'
  if (!given?.toBeat)
    return `${given?.purpose === 'practice' ? 'Practice' : 'A shared run'} sets no record.`
  const measure = MODES[mode].record
  const [gap, theirs] = [
    gapText(measure, Math.abs(score - given.toBeat)),
    scoreText(measure, given.toBeat),
  ]
  if (score === given.toBeat) return `Level with their ${theirs}.`
  return beats(mode, score, given.toBeat)
    ? `You beat their ${theirs} by ${gap}!`
    : `${gap} behind their ${theirs}.`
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
    counts ? recordKey(variant) : otherKey(variant.mode),
  )
  if (!counts) return { isRecord: false, text: otherVerdict(kept, run.score) }
  if (!saved)
    return { isRecord: false, text: 'This device could not save the run, so it sets no record.' }
  const toBeat = after.runs.find((past) => past.id === id)?.toBeat ?? null
  const streak = day && `Today’s run: ${streakText(streakOf(after.runs, new Date()))}`
  return { ...verdictOf(variant.mode, run.score, toBeat), ...(streak && { streak }) }
}
