import { getDotPath, safeParse } from 'valibot'
import type { RowKind } from './rowKind'
import type { Entry } from './database'

export type Reading<Value> =
  | { readonly is: 'valid'; readonly value: Value }
  | { readonly is: 'newer' }
  | { readonly is: 'damaged'; readonly field: string | null }

export function rowId(kind: Pick<RowKind, 'game' | 'kind'>, key: string): string {
  return `${kind.game}/${kind.kind}/${key}`
}

/** Rows travel in backups, so they are kept as JSON would keep them. That also removes Vue's proxies. */
export function toEntry<Value>(kind: RowKind<Value>, key: string, value: Value): Entry {
  const plain: unknown = JSON.parse(JSON.stringify(value ?? null))
  return { id: rowId(kind, key), version: kind.version, value: plain }
}

/** Brings a stored value up to its kind's version, and checks it. */
export function readEntry<Value>(
  kind: RowKind<Value>,
  { version, value }: Pick<Entry, 'version' | 'value'>,
): Reading<Value> {
  if (version > kind.version) return { is: 'newer' }
  try {
    const current = version < kind.version && kind.migrate ? kind.migrate(value, version) : value
    const result = safeParse(kind.schema, current, { abortEarly: true })
    return result.success
      ? { is: 'valid', value: result.output }
      : { is: 'damaged', field: getDotPath(result.issues[0]) }
  } catch {
    // A migration may trust the shape of its own old version, which a damaged row does not have.
    return { is: 'damaged', field: null }
  }
}
