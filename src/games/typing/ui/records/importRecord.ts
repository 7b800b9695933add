import { t, tell } from '../../../../language/t'
import { stopwatch } from '../wording'
import { withBest } from './record'
import { changeRecord } from './store'
import {
  MAX_RECORD_FILE_BYTES,
  readTerminalRecord,
  TERMINAL_VARIANT,
  type TerminalRecord,
} from './terminalRecord'

export interface ImportOutcome {
  readonly refused: boolean
  message(): string
}

export async function importRecord(chosen: File): Promise<ImportOutcome> {
  const file = chosen.name
  const read = await chosen
    .slice(0, MAX_RECORD_FILE_BYTES + 1)
    .arrayBuffer()
    .then(
      (buffer) => readTerminalRecord(new Uint8Array(buffer)),
      (): TerminalRecord => ({ problem: { code: 'unreadable' } }),
    )
  if ('problem' in read) {
    const problem = (): string => tell('typing-bad-record', { ...read.problem, file })
    return { refused: true, message: () => t('typing-terminal-refused', { problem: problem() }) }
  }
  if (read.ms === 0) return { refused: false, message: () => t('typing-terminal-none', { file }) }
  const mark = { score: read.ms, at: Date.now() }
  const { before, after, saved } = await changeRecord(TERMINAL_VARIANT, (old) =>
    withBest(old, mark),
  )
  if (!saved && after !== before) {
    return { refused: true, message: () => t('typing-terminal-unsaved', { file }) }
  }
  const time = stopwatch(read.ms)
  const message = (): string =>
    after === before && before.best
      ? t('typing-terminal-slower', { time, record: stopwatch(before.best.score) })
      : t('typing-terminal-kept', { time })
  return { refused: false, message }
}
