import { visit } from 'jsonc-parser'
import * as v from 'valibot'
import { decodeText } from '../engine/decode'
import { BackupRefusal, damaged, FORMAT, TOO_NEW, VERSION, type Parsed } from './backupFile'

const MAX_KEY_LENGTH = 500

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

/** A file's rows, with their values still unchecked, or why it has none. */
export async function parseBackup(file: Blob): Promise<Parsed> {
  try {
    return parseFile(await readText(file)).rows
  } catch (error) {
    if (error instanceof BackupRefusal) return error.message
    throw error
  }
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
