import { visit } from 'jsonc-parser'
import * as v from 'valibot'
import { decodeText } from '../engine/decode'
import { readEntry, rowId } from './rowEntry'
import type { RowKind } from './rowKind'

const FORMAT = 'parlour-backup'
const VERSION = 1
const MAX_KEY_LENGTH = 500
const MAX_QUOTED_LENGTH = 40
export const MAX_BACKUP_MB = 20
export const MAX_BACKUP_BYTES = MAX_BACKUP_MB * 1024 * 1024

export interface BackupRow {
  readonly kind: RowKind
  readonly key: string
  readonly value: unknown
}

/** Its message is for the user. */
export class BackupRefusal extends Error {}

const Version = v.pipe(v.number(), v.integer(), v.minValue(1))
const HeadSchema = v.looseObject({ format: v.string() })
const FileSchema = v.object({
  version: v.literal(VERSION),
  rows: v.array(
    v.object({
      game: v.string(),
      kind: v.string(),
      key: v.pipe(v.string(), v.maxLength(MAX_KEY_LENGTH)),
      version: Version,
      value: v.unknown(),
    }),
  ),
})

const NOT_A_BACKUP = 'This file isn’t a Parlour backup. Look for one named “parlour-backup”.'
const TOO_NEW = 'This backup comes from a newer Parlour. Update the app, then restore it.'

/** One row to a line, so that a person can find their way in it. */
export function formatBackup(rows: readonly BackupRow[], savedAt: Date): string {
  const lines = rows.map(({ kind: { game, kind, version }, key, value }) =>
    JSON.stringify({ game, kind, key, version, value }),
  )
  const head = `"format":"${FORMAT}","version":${VERSION},"savedAt":"${savedAt.toISOString()}"`
  return `{${head},"rows":[\n${lines.join(',\n')}\n]}\n`
}

/** Gives every row, checked and brought up to date, or rejects with a `BackupRefusal`. */
export async function readBackup(file: Blob, kinds: readonly RowKind[]): Promise<BackupRow[]> {
  if (file.size > MAX_BACKUP_BYTES) {
    throw new BackupRefusal(`This file is over ${MAX_BACKUP_MB} MB, the limit for a backup.`)
  }
  const seen = new Set<string>()
  return parseFile(await readText(file)).rows.map((row, index) => {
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
    if (seen.has(rowId(kind, row.key))) throw damaged(`${entry} is in it twice`)
    seen.add(rowId(kind, row.key))
    return { kind, key: row.key, value: reading.value }
  })
}

async function readText(file: Blob): Promise<string> {
  const buffer = await file.arrayBuffer().catch(() => {
    throw new BackupRefusal('This file couldn’t be opened. Save it on this device, and try again.')
  })
  const { text, encoding } = decodeText(new Uint8Array(buffer))
  if (text !== null) return text
  throw new BackupRefusal(
    `This file isn’t a Parlour backup, or it is damaged: its text encoding is not valid ${encoding}. If you edited it, save it as UTF-8.`,
  )
}

function parseFile(text: string): v.InferOutput<typeof FileSchema> {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    if (text.includes(FORMAT)) {
      throw damaged(`it is cut short, or an edit has broken its JSON${atFaultyLine(text)}`)
    }
    throw new BackupRefusal(text.trim() ? NOT_A_BACKUP : 'This file is empty. Choose another.')
  }
  if (!v.is(HeadSchema, json)) throw new BackupRefusal(NOT_A_BACKUP)
  if (json.format === 'parlour-pack') {
    throw new BackupRefusal('This is a location pack, not a backup. Import it on the packs screen.')
  }
  if (json.format !== FORMAT) throw new BackupRefusal(NOT_A_BACKUP)
  if (v.is(Version, json.version) && json.version > VERSION) throw new BackupRefusal(TOO_NEW)

  const result = v.safeParse(FileSchema, json, { abortEarly: true })
  if (result.success) return result.output
  const [field, index, inner] = result.issues[0].path?.map(({ key }) => key) ?? []
  throw typeof index === 'number'
    ? damaged(`entry ${index + 1} has a missing or impossible “${inner ?? 'value'}”`)
    : damaged(`it has a missing or impossible “${field}”`)
}

/** `JSON.parse` is quicker, but not every browser says where it stopped. */
function atFaultyLine(text: string): string {
  let first: number | undefined
  try {
    const onError = (_code: unknown, _offset: number, _length: number, line: number): void => {
      first ??= line + 1
    }
    visit(text, { onError }, { disallowComments: true })
  } catch {
    // The text is nested too deeply to be followed to its end.
  }
  return first === undefined ? '' : `, at line ${first}`
}

function damaged(how: string): BackupRefusal {
  return new BackupRefusal(`This backup is damaged: ${how}.`)
}
