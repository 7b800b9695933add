import { type GenericSchema, safeParse } from 'valibot'
import { writeToDatabase, withDatabase } from './access'
import type { Entry } from './database'

// What belongs to this device alone, such as seat tokens and the saved room. None of it is backed up.
// A write gives whether it will outlast the page. Values must be plain data, with no Vue proxies.

/** The version of the entry around a value. A value whose shape may change carries a version of its own. */
const LOCAL_VERSION = 1

/** Undefined if there is no such value, or if it does not fit the schema. */
export async function readLocal<Value>(
  key: string,
  schema: GenericSchema<unknown, Value>,
): Promise<Value | undefined> {
  const outcome = await withDatabase((database) => database.get('local', key))
  return outcome.ok && outcome.value ? parsed(outcome.value, schema)[0]?.value : undefined
}

/** Each key includes the prefix. Values that do not fit the schema are left out. */
export async function listLocal<Value>(
  prefix: string,
  schema: GenericSchema<unknown, Value>,
): Promise<{ key: string; value: Value }[]> {
  const outcome = await withDatabase((database) => database.list('local', prefix))
  return outcome.ok ? outcome.value.flatMap((entry) => parsed(entry, schema)) : []
}

export function writeLocal(key: string, value: unknown): Promise<boolean> {
  return writeLocals({ [key]: value })
}

/** Writes all of them or none. */
export function writeLocals(values: Readonly<Record<string, unknown>>): Promise<boolean> {
  return writeToDatabase((database) => database.put('local', entriesOf(values)))
}

/** As `writeLocals`, with values that depend on what one key holds in the same transaction. */
export function changeLocals(
  key: string,
  valuesFor: (stored: unknown) => Readonly<Record<string, unknown>>,
): Promise<boolean> {
  return writeToDatabase((database) =>
    database.change('local', [key], ([stored]) => entriesOf(valuesFor(stored?.value))),
  )
}

function entriesOf(values: Readonly<Record<string, unknown>>): Entry[] {
  return Object.entries(values).map(([id, value]) => ({ id, version: LOCAL_VERSION, value }))
}

export function deleteLocal(key: string): Promise<boolean> {
  return writeToDatabase((database) => database.remove('local', key))
}

function parsed<Value>(
  entry: Entry,
  schema: GenericSchema<unknown, Value>,
): { key: string; value: Value }[] {
  const result = safeParse(schema, entry.value)
  return entry.version === LOCAL_VERSION && result.success
    ? [{ key: entry.id, value: result.output }]
    : []
}
