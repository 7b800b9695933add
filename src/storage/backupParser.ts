import { visit } from 'jsonc-parser'
import * as v from 'valibot'
import { decodeText } from '../engine/decode'
import { FORMAT, VERSION, type Parsed } from './backupFile'
import { type BackupFault, BackupRefusal } from './backupRefusal'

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

/** A file's rows, with their values still unchecked, or why it has none. */
export async function parseBackup(file: Blob): Promise<Parsed> {
  try {
    return parseFile(await readText(file)).rows
  } catch (error) {
    if (error instanceof BackupRefusal) return error.fault
    throw error
  }
}

async function readText(file: Blob): Promise<string> {
  const buffer = await file.arrayBuffer().catch(() => {
    throw new BackupRefusal({ code: 'unopened' })
  })
  const { text, encoding } = decodeText(new Uint8Array(buffer))
  if (text !== null) return text
  throw new BackupRefusal({ code: 'encoding', encoding })
}

function parseFile(text: string): v.InferOutput<typeof FileSchema> {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    if (text.includes(FORMAT)) throw new BackupRefusal(brokenJson(text))
    throw new BackupRefusal({ code: text.trim() ? 'foreign' : 'empty' })
  }
  if (!v.is(HeadSchema, json)) throw new BackupRefusal({ code: 'foreign' })
  if (json.format === 'parlour-pack') throw new BackupRefusal({ code: 'pack' })
  if (json.format !== FORMAT) throw new BackupRefusal({ code: 'foreign' })
  if (v.is(Version, json.version) && json.version > VERSION)
    throw new BackupRefusal({ code: 'newer' })

  const result = v.safeParse(FileSchema, json, { abortEarly: true })
  if (result.success) return result.output
  const [field, index, inner] = result.issues[0].path?.map(({ key }) => key) ?? []
  throw new BackupRefusal(
    typeof index === 'number'
      ? { code: 'bad-entry', entry: String(index + 1), field: String(inner ?? 'value') }
      : { code: 'bad-file', field: String(field) },
  )
}

/** `JSON.parse` is quicker, but not every browser says where it stopped. */
function brokenJson(text: string): BackupFault {
  let first: number | undefined
  try {
    const onError = (_code: unknown, _offset: number, _length: number, line: number): void => {
      first ??= line + 1
    }
    visit(text, { onError }, { disallowComments: true })
  } catch {
    // The text is nested too deeply to be followed to its end.
  }
  return first === undefined ? { code: 'broken' } : { code: 'broken-at', line: String(first) }
}
