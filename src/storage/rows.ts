import { writeToDatabase, withDatabase } from './access'
import { askToPersist } from './persistence'
import { readEntry, rowId, toEntry } from './rowEntry'
import type { RowKind } from './rowKind'
import type { Entry } from './database'
import { reportTrouble } from './trouble'

// What a user would miss, such as packs and records. All of it is backed up. Nothing here rejects,
// and a write gives whether it will outlast the page.

/** The `game` of the rows that belong to no game. */
export const APP_ROWS = 'app'

export interface RowList<Value> {
  readonly rows: { key: string; value: Value }[]
  /** The keys of the rows that cannot be read. They stay stored until they are deleted. */
  readonly damaged: string[]
}

export async function readRow<Value>(
  kind: RowKind<Value>,
  key: string,
): Promise<Value | undefined> {
  const outcome = await withDatabase((database) => database.get('rows', rowId(kind, key)))
  return outcome.ok ? valueOf(kind, outcome.value) : undefined
}

/** In order of key. */
export async function listRows<Value>(kind: RowKind<Value>): Promise<RowList<Value>> {
  const prefix = rowId(kind, '')
  const outcome = await withDatabase((database) => database.list('rows', prefix))
  const list: RowList<Value> = { rows: [], damaged: [] }
  for (const entry of outcome.ok ? outcome.value : []) {
    const key = entry.id.slice(prefix.length)
    const value = valueOf(kind, entry)
    if (value === undefined) list.damaged.push(key)
    else list.rows.push({ key, value })
  }
  return list
}

export function writeRow<Value>(kind: RowKind<Value>, key: string, value: Value): Promise<boolean> {
  return updateRow(kind, key, () => value)
}

/**
 * Reads and writes in one transaction; `update` may be called twice. It refuses a value that could
 * not be read back, and leaves alone a row that a later version of the app wrote.
 */
export async function updateRow<Value>(
  kind: RowKind<Value>,
  key: string,
  update: (old: Value | undefined) => Value,
): Promise<boolean> {
  let refused = false
  const kept = await writeToDatabase((database) =>
    database.change('rows', [rowId(kind, key)], ([old]) => {
      const entry = toEntry(kind, key, update(valueOf(kind, old)))
      refused = (old?.version ?? 0) > kind.version || readEntry(kind, entry).is !== 'valid'
      return refused ? [] : [entry]
    }),
  )
  if (refused) reportTrouble('failed')
  // Firefox asks the user about persistence, and a name or a theme is not worth that question.
  else if (kept && kind.game !== APP_ROWS) askToPersist()
  return kept && !refused
}

export function deleteRow(kind: Pick<RowKind, 'game' | 'kind'>, key: string): Promise<boolean> {
  return writeToDatabase((database) => database.remove('rows', rowId(kind, key)))
}

function valueOf<Value>(kind: RowKind<Value>, entry: Entry | undefined): Value | undefined {
  const reading = entry && readEntry(kind, entry)
  return reading?.is === 'valid' ? reading.value : undefined
}
