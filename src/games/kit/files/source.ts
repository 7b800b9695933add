import { unpackLink } from './link'
import type { Reader, Reading } from './reader'
import { attempt } from './report'

/** `as` is the user's word on what kind it is, where a reader has several. */
export type Source = { readonly as?: string } & (
  | { readonly file: File; readonly encoding?: string }
  | { readonly pasted: string }
  | { readonly link: string }
)

const UNOPENED = 'That file could not be opened. If it is a folder, choose a file inside it.'

export async function readSource<Value extends { name: string }>(
  reader: Reader<Value>,
  source: Source,
): Promise<Reading<Value>> {
  if ('pasted' in source) return reader.text(source.pasted)
  if ('link' in source) return attempt(() => reader.text(unpackLink(source.link)))
  return reader.file(source.file, source.encoding).catch(() => ({ ok: false, message: UNOPENED }))
}
