import { readEntry, rowId } from './rowEntry'
import type { RowKind } from './rowKind'

export const FORMAT = 'parlour-backup'
export const VERSION = 1
const MAX_QUOTED_LENGTH = 40
/** The page may be relaying a room, so it checks rows for no longer than this at a time. */
const STRETCH_MS = 8
export const MAX_BACKUP_MB = 20
export const MAX_BACKUP_BYTES = MAX_BACKUP_MB * 1024 * 1024

export interface BackupRow {
  readonly kind: RowKind
  readonly key: string
  readonly value: unknown
}

/** Its message is for the user. */
export class BackupRefusal extends Error {}

interface FileRow {
  readonly game: string
  readonly kind: string
  readonly key: string
  readonly version: number
  readonly value: unknown
}

/** The rows of a file, or a sentence that says why it is no backup. */
export type Parsed = readonly FileRow[] | string

export const TOO_NEW = 'This backup comes from a newer Parlour. Update the app, then restore it.'

/** One row to a line, so that a person can find their way in it. */
export function formatBackup(rows: readonly BackupRow[], savedAt: Date): string {
  const lines = rows.map(({ kind: { game, kind, version }, key, value }) =>
    JSON.stringify({ game, kind, key, version, value }),
  )
  const head = `"format":"${FORMAT}","version":${VERSION},"savedAt":"${savedAt.toISOString()}"`
  return `{${head},"rows":[\n${lines.join(',\n')}\n]}\n`
}

/** Gives every row, checked and brought up to date, or rejects with a `BackupRefusal`. */
export async function readBackup(
  file: Blob,
  kinds: readonly RowKind[],
  parse: (file: Blob) => Promise<Parsed>,
): Promise<BackupRow[]> {
  if (file.size > MAX_BACKUP_BYTES) {
    throw new BackupRefusal(`This file is over ${MAX_BACKUP_MB} MB, the limit for a backup.`)
  }
  const parsed = await parse(file)
  if (typeof parsed === 'string') throw new BackupRefusal(parsed)
  const rows = new Map<string, BackupRow>()
  let restedAt = performance.now()
  for (const [index, given] of parsed.entries()) {
    const row = checkRow(given, index, kinds)
    const id = rowId(row.kind, row.key)
    if (rows.has(id)) throw damaged(`entry ${index + 1} (${row.kind.label}) is in it twice`)
    rows.set(id, row)
    if (performance.now() - restedAt < STRETCH_MS) continue
    await new Promise((resolve) => setTimeout(resolve))
    restedAt = performance.now()
  }
  return [...rows.values()]
}

function checkRow(row: FileRow, index: number, kinds: readonly RowKind[]): BackupRow {
  const kind = kinds.find(({ game, kind }) => game === row.game && kind === row.kind)
  if (!kind) {
    throw new BackupRefusal(
      `Entry ${index + 1} of this backup is a “${`${row.game} ${row.kind}`.slice(0, MAX_QUOTED_LENGTH)}”, which this Parlour doesn’t know. Unless the file was edited, update the app, then restore it.`,
    )
  }
  const entry = `entry ${index + 1} (${kind.label})`
  const reading = readEntry(kind, row)
  if (reading.is === 'newer') throw new BackupRefusal(TOO_NEW)
  if (reading.is === 'damaged') {
    throw damaged(`${entry} has a missing or impossible “${reading.field ?? 'value'}”`)
  }
  return { kind, key: row.key, value: reading.value }
}

export function damaged(how: string): BackupRefusal {
  return new BackupRefusal(`This backup is damaged: ${how}.`)
}
