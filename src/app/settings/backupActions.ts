import { askWorker } from '../../device/inWorker'
import { makeBackup, type Restored, restoreRows } from '../../storage/backup'
import { BackupRefusal, readBackup, type Parsed } from '../../storage/backupFile'
import { dayOf, listNames, plural } from '../../ui/format'
import { chooseWhatToRestore } from './restoreChoices'
import { rowKinds } from './rowKinds'

export const BACKUP_TYPE = 'application/json'

export interface Report {
  readonly tone: 'good' | 'warning' | 'error'
  readonly text: string
}

/** Gives false if the user backed out. */
type Deliver = (name: string, text: string, type: string) => unknown

export async function backUp(deliver: Deliver, now = new Date()): Promise<Report> {
  try {
    const { text, leftOut } = await makeBackup(await rowKinds(), now)
    const name = backupName(now)
    if ((await deliver(name, text, BACKUP_TYPE)) === false) {
      return { tone: 'warning', text: 'The backup was not shared.' }
    }
    if (leftOut === 0) return { tone: 'good', text: `Your backup is ${name}.` }
    return {
      tone: 'warning',
      text: `Your backup is ${name}. It leaves out ${plural(leftOut, 'item')} that couldn’t be read.`,
    }
  } catch (error) {
    return { tone: 'error', text: `${reasonFor(error)} No backup was made.` }
  }
}

export async function restore(file: Blob): Promise<Report> {
  try {
    const { rows, keptOwn } = await chooseWhatToRestore(
      await readBackup(file, await rowKinds(), parseAway),
    )
    const restored = await restoreRows(rows)
    const text = summary(restored, keptOwn)
    if (restored.lasting) return { tone: 'good', text }
    return { tone: 'warning', text: `${text} It lasts only until Parlour closes.` }
  } catch (error) {
    return { tone: 'error', text: `${reasonFor(error)} Nothing was changed.` }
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

function summary({ added, merged, unchanged }: Restored, keptOwn: boolean): string {
  const kept = keptOwn ? ' This device kept its own settings.' : ''
  if (added + merged > 0) {
    const parts = [
      added && `${plural(added, 'item')} added`,
      merged && `${plural(merged, 'item')} updated`,
    ]
    return `Backup restored: ${listNames(parts.filter((part) => part !== 0))}.${kept}`
  }
  if (keptOwn) return `Nothing was added.${kept}`
  return unchanged > 0 ? 'Nothing new: this device has it all already.' : 'This backup is empty.'
}

/** Apart from a refusal, the only thing that can fail here is loading the code that reads it. */
function reasonFor(error: unknown): string {
  return error instanceof BackupRefusal
    ? error.message
    : 'Part of Parlour didn’t load. Go online, reload and try again.'
}
