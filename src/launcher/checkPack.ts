import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { MAX_FILE_BYTES } from '../games/kit/files/limits'
import type { Reading } from '../games/kit/files/reader'
import type { Finding } from '../games/kit/files/report'
import { wordFinding } from '../games/kit/files/wording'
import type { Pack } from '../games/spyfall/packs/pack'
import { packReader } from '../games/spyfall/packs/read/readPack'
import { writeJson } from '../games/spyfall/packs/write'
import { showEnglish } from '../language/english'
import { withoutIsolates } from '../language/language'
import { shownCatalogue, t, wordsIn } from '../language/t'

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'You do not have permission to read it.',
}

const ENCODING_ADVICE =
  'Save it as UTF-8, or name its encoding with --encoding: for example windows-1252 (Western), windows-1250 (Central European), macintosh or utf-16le.'

/** Prints the pack in a file, or why it is refused. Gives the exit code once all is written. */
export async function checkPack(path: string, encoding?: string): Promise<number> {
  showEnglish()
  const reading = await read(path, encoding)
  if (typeof reading === 'string') {
    await print(process.stderr, `Cannot read ${path}: ${reading}\n`)
    return 1
  }
  if (!reading.ok) {
    const advice = reading.needsEncoding ? ` ${ENCODING_ADVICE}` : ''
    await print(process.stderr, `${worded(reading.why)}${advice}\n`)
    return 1
  }
  const { value, warnings } = reading
  await print(process.stderr, warnings.map((warning) => `Warning: ${worded(warning)}\n`).join(''))
  await print(
    process.stdout,
    writeJson({ ...value, name: value.name || t('spyfall-pack-unnamed') }),
  )
  return 0
}

function worded(finding: Finding): string {
  const english = shownCatalogue()
  const message = (id: string, parts: object): string => wordsIn(english, id, parts)
  return withoutIsolates(wordFinding(finding, { locale: english.language.locale, message }))
}

/** A string says why the file did not open. */
async function read(path: string, encoding?: string): Promise<Reading<Pack> | string> {
  try {
    const { size } = await stat(path)
    const file = { name: basename(path), size, arrayBuffer: () => readStart(path) }
    return await packReader.file(file, encoding)
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error
    return FILE_PROBLEMS[String(error.code)] ?? error.message
  }
}

/** A pipe has no size to check first, so reading stops one byte past the limit. */
async function readStart(path: string): Promise<ArrayBuffer> {
  const chunks: Buffer[] = await createReadStream(path, { end: MAX_FILE_BYTES }).toArray()
  return new Uint8Array(Buffer.concat(chunks)).buffer
}

/** Waits for a slow reader. One that stops early, such as `head`, is not an error. */
function print(stream: NodeJS.WriteStream, text: string): Promise<void> {
  return new Promise((resolve) => {
    stream.once('error', () => resolve())
    stream.write(text, () => resolve())
  })
}
