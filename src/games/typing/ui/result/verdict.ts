import { plural } from '../../../../ui/format'
import type { KeptRun } from '../../rules/keptRun'
import { MODES } from '../../rules/modes/list'
import type { Measure } from '../../rules/modes/mode'
import type { ModeId } from '../../rules/settings'
import { beats, measureRun, withRun } from '../records/record'
import { changeRecord } from '../records/store'
import { scoreText } from '../wording'

/** How a run compares with the record. */
export interface Verdict {
  readonly isRecord: boolean
  readonly text: string
}

function gapText(measure: Measure, gap: number): string {
  if (measure === 'time') return `${(gap / 1000).toFixed(3)} s`
  return measure === 'words' ? plural(gap, 'word') : `${gap.toFixed(1)} wpm`
}

export function verdictOf(mode: ModeId, score: number, toBeat: number | null): Verdict {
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

/** Keeps a run, once, and judges it against the record that stood before it. */
export async function keepRun(kept: KeptRun): Promise<Verdict> {
  const { id, variant } = kept
  const run = { ...measureRun(kept), id, at: Date.now() }
  const { after, saved } = await changeRecord(variant, (record) => withRun(record, run))
  if (!saved)
    return { isRecord: false, text: 'This device could not save the run, so it sets no record.' }
  const toBeat = after.runs.find((past) => past.id === id)?.toBeat ?? null
  return verdictOf(variant.mode, run.score, toBeat)
}
