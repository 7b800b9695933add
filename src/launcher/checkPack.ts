import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { MAX_FILE_BYTES } from '../games/kit/files/limits'
import type { Reading } from '../games/kit/files/reader'
import type { Pack } from '../games/spyfall/packs/pack'
import { packReader } from '../games/spyfall/packs/read/readPack'
import { writeJson } from '../games/spyfall/packs/write'

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'You do not have permission to read it.',
}

const ENCODING_ADVICE =
  'Save it as UTF-8, or name its encoding with --encoding: for example windows-1252 (Western), windows-1250 (Central European), macintosh or utf-16le.'

/** Prints the pack in a file, or why it is refused. Gives the exit code once all is written. */
export async function checkPack(path: string, encoding?: string): Promise<number> {
  const reading = await read(path, encoding)
  if (!reading.ok) {
    const advice = reading.needsEncoding ? ` ${ENCODING_ADVICE}` : ''
    await print(process.stderr, `${reading.message}${advice}\n`)
    return 1
  }
  await print(process.stderr, reading.warnings.map((warning) => `Warning: ${warning}\n`).join(''))
  await print(process.stdout, writeJson(reading.value))
  return 0
}

async function read(path: string, encoding?: string): Promise<Reading<Pack>> {
  try {
    const { size } = await stat(path)
    const file = { name: basename(path), size, arrayBuffer: () => readStart(path) }
    return await packReader.file(file, encoding)
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error
    const problem = FILE_PROBLEMS[String(error.code)] ?? error.message
    return { ok: false, message: `Cannot read ${path}: ${problem}` }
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
