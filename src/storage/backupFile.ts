import { type BackupFault, BackupRefusal } from './backupRefusal'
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

interface FileRow {
  readonly game: string
  readonly kind: string
  readonly key: string
  readonly version: number
  readonly value: unknown
}

/** The rows of a file, or why it is no backup. */
export type Parsed = readonly FileRow[] | BackupFault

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
    throw new BackupRefusal({ code: 'too-large', megabytes: MAX_BACKUP_MB })
  }
  const parsed = await parse(file)
  if ('code' in parsed) throw new BackupRefusal(parsed)
  const rows = new Map<string, BackupRow>()
  let restedAt = performance.now()
  for (const [index, given] of parsed.entries()) {
    const entry = String(index + 1)
    const row = checkRow(given, entry, kinds)
    const id = rowId(row.kind, row.key)
    if (rows.has(id)) throw new BackupRefusal({ code: 'twice', entry, label: row.kind.label })
    rows.set(id, row)
    if (performance.now() - restedAt < STRETCH_MS) continue
    await new Promise((resolve) => setTimeout(resolve))
    restedAt = performance.now()
  }
  return [...rows.values()]
}

function checkRow(row: FileRow, entry: string, kinds: readonly RowKind[]): BackupRow {
  const kind = kinds.find(({ game, kind }) => game === row.game && kind === row.kind)
  if (!kind) {
    const quoted = `${row.game} ${row.kind}`.slice(0, MAX_QUOTED_LENGTH)
    throw new BackupRefusal({ code: 'unknown', entry, kind: quoted })
  }
  const reading = readEntry(kind, row)
  if (reading.is === 'newer') throw new BackupRefusal({ code: 'newer' })
  if (reading.is === 'damaged') {
    const field = reading.field ?? 'value'
    throw new BackupRefusal({ code: 'bad-value', entry, label: kind.label, field })
  }
  return { kind, key: row.key, value: reading.value }
}
