import { stopwatch } from '../wording'
import { withBest } from './record'
import { changeRecord } from './store'
import { MAX_RECORD_FILE_BYTES, readTerminalRecord, TERMINAL_VARIANT } from './terminalRecord'

export interface ImportOutcome {
  readonly refused: boolean
  readonly message: string
}

export async function importRecord(file: File): Promise<ImportOutcome> {
  const read = await file
    .slice(0, MAX_RECORD_FILE_BYTES + 1)
    .arrayBuffer()
    .then(
      (buffer) => readTerminalRecord(new Uint8Array(buffer)),
      () => ({ problem: 'could not be read' }),
    )
  if ('problem' in read) {
    return { refused: true, message: `${file.name} ${read.problem}. Your records are unchanged.` }
  }
  if (read.ms === 0) {
    return { refused: false, message: `${file.name} holds no record yet, so nothing changed.` }
  }
  const mark = { score: read.ms, at: Date.now() }
  const { before, after, saved } = await changeRecord(TERMINAL_VARIANT, (old) =>
    withBest(old, mark),
  )
  if (!saved && after !== before) {
    return { refused: true, message: `This device could not save the record in ${file.name}.` }
  }
  const message =
    after === before && before.best
      ? `${stopwatch(read.ms)} does not beat your record of ${stopwatch(before.best.score)}, which stays.`
      : `${stopwatch(read.ms)} is now your Speed Run record for ${TERMINAL_VARIANT.amount} words.`
  return { refused: false, message }
}
