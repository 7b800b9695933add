import { readPackFile, readPackText } from '../../packs/read/readPack'

export interface PackSource {
  /** A file, or pasted text. */
  readonly from: File | string
  readonly encoding?: string
}

addEventListener('message', async ({ data: { from, encoding } }: MessageEvent<PackSource>) => {
  try {
    postMessage(typeof from === 'string' ? readPackText(from) : await readPackFile(from, encoding))
  } catch {
    const message = 'That file could not be opened. If it is a folder, choose a file inside it.'
    postMessage({ ok: false, message })
  }
})
