import { byteLength } from '../engine/text'
import { withDatabase } from './access'
import { type BackupRow, formatBackup, MAX_BACKUP_BYTES, MAX_BACKUP_MB } from './backupFile'
import { BackupRefusal } from './backupRefusal'
import { askToPersist } from './persistence'
import { readEntry, rowId, toEntry } from './rowEntry'
import type { RowKind } from './rowKind'
import type { Entry } from './database'

export interface Backup {
  readonly text: string
  /** How many stored rows could not be read. */
  readonly leftOut: number
}

export interface Restored {
  readonly added: number
  readonly merged: number
  readonly unchanged: number
  /** False where the browser keeps nothing. */
  readonly lasting: boolean
}

/** Rejects with a `BackupRefusal` rather than give a file that is incomplete, or too large to restore. */
export async function makeBackup(kinds: readonly RowKind[], now: Date): Promise<Backup> {
  const stored = await withDatabase((database) => database.list('rows', ''))
  if (!stored.ok) throw new BackupRefusal({ code: 'unread' })
  const rows = stored.value.flatMap((entry): BackupRow[] => {
    const kind = kinds.find((kind) => entry.id.startsWith(rowId(kind, '')))
    const reading = kind && readEntry(kind, entry)
    if (!kind || reading?.is !== 'valid') return []
    return [
      {
        kind,
        key: entry.id.slice(rowId(kind, '').length),
        value: kind.forBackup?.(reading.value) ?? reading.value,
      },
    ]
  })
  const text = formatBackup(rows, now)
  if (byteLength(text) > MAX_BACKUP_BYTES) {
    throw new BackupRefusal({ code: 'too-much', megabytes: MAX_BACKUP_MB })
  }
  return { text, leftOut: stored.value.length - rows.length }
}

/** Merges a backup's rows in one transaction, or rejects with a `BackupRefusal` and changes nothing. */
export async function restoreRows(rows: readonly BackupRow[]): Promise<Restored> {
  const ids = rows.map(({ kind, key }) => rowId(kind, key))
  const outcome = await withDatabase(async (database) => {
    const counts = { added: 0, merged: 0, unchanged: 0 }
    await database.change('rows', ids, (found) =>
      rows.flatMap((row, index) => {
        const { is, entries } = merge(row, found[index])
        counts[is]++
        return entries
      }),
    )
    return counts
  })
  if (!outcome.ok) {
    throw new BackupRefusal({ code: outcome.trouble === 'full' ? 'no-space' : 'not-stored' })
  }
  askToPersist()
  return { ...outcome.value, lasting: outcome.lasting }
}

/** Deletes every row, seat and saved room. */
export async function deleteEverything(): Promise<boolean> {
  return (await withDatabase((database) => database.clear())).ok
}

function merge(
  { kind, key, value }: BackupRow,
  stored: Entry | undefined,
): { is: 'added' | 'merged' | 'unchanged'; entries: Entry[] } {
  const mine = stored && readEntry(kind, stored)
  if (mine?.is === 'newer') return { is: 'unchanged', entries: [] }
  if (mine?.is !== 'valid') return { is: 'added', entries: [toEntry(kind, key, value)] }

  const entry = toEntry(kind, key, kind.merge(mine.value, value))
  const merged = readEntry(kind, entry)
  if (merged.is !== 'valid') throw new Error(`Merging made a damaged ${kind.game} ${kind.kind}`)
  // Both have been through the schema, which puts their fields in one order.
  return JSON.stringify(merged.value) === JSON.stringify(mine.value)
    ? { is: 'unchanged', entries: [] }
    : { is: 'merged', entries: [entry] }
}
