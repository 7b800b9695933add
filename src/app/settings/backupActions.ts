import { askWorker } from '../../device/inWorker'
import { t } from '../../language/t'
import { makeBackup, restoreRows } from '../../storage/backup'
import { readBackup, type Parsed } from '../../storage/backupFile'
import { BackupRefusal } from '../../storage/backupRefusal'
import { dayOf } from '../../ui/format'
import { faultWords, restoredWords } from './backupWords'
import { chooseWhatToRestore } from './restoreChoices'
import { rowKinds } from './rowKinds'

export const BACKUP_TYPE = 'application/json'

export interface Report {
  readonly tone: 'good' | 'warning' | 'error'
  text(): string
}

/** Gives false if the user backed out. */
type Deliver = (name: string, text: string, type: string) => unknown

export async function backUp(deliver: Deliver, now = new Date()): Promise<Report> {
  try {
    const { text, leftOut } = await makeBackup(await rowKinds(), now)
    const name = backupName(now)
    if ((await deliver(name, text, BACKUP_TYPE)) === false) {
      return { tone: 'warning', text: () => t('backup-not-shared') }
    }
    const made = (): string => t('backup-made', { file: name })
    if (leftOut === 0) return { tone: 'good', text: made }
    return { tone: 'warning', text: () => `${made()} ${t('backup-left-out', { count: leftOut })}` }
  } catch (error) {
    return { tone: 'error', text: () => `${reasonFor(error)} ${t('backup-not-made')}` }
  }
}

export async function restore(file: Blob): Promise<Report> {
  try {
    const { rows, keptOwn } = await chooseWhatToRestore(
      await readBackup(file, await rowKinds(), parseAway),
    )
    const restored = await restoreRows(rows)
    const text = (): string => restoredWords(restored, keptOwn)
    if (restored.lasting) return { tone: 'good', text }
    return { tone: 'warning', text: () => `${text()} ${t('backup-not-lasting')}` }
  } catch (error) {
    return { tone: 'error', text: () => `${reasonFor(error)} ${t('backup-not-restored')}` }
  }
}

function parseAway(file: Blob): Promise<Parsed> {
  const worker = new Worker(new URL('../../storage/backupWorker.ts', import.meta.url), {
    type: 'module',
  })
  return askWorker(worker, file)
}

export function backupName(now: Date): string {
  return `parlour-backup-${dayOf(now)}.json`
}

/** Apart from a refusal, the only thing that can fail here is loading the code that reads it. */
function reasonFor(error: unknown): string {
  return error instanceof BackupRefusal ? faultWords(error.fault) : t('backup-not-loaded')
}
