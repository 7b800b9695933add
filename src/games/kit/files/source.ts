import { unpackLink } from './link'
import type { Reader, Reading } from './reader'
import { attempt, refused } from './report'

/** `as` is the user's word on what kind it is, where a reader has several. */
export type Source = { readonly as?: string } & (
  | { readonly file: File; readonly encoding?: string }
  | { readonly pasted: string }
  | { readonly link: string }
)

export async function readSource<Value extends { name: string }>(
  reader: Reader<Value>,
  source: Source,
): Promise<Reading<Value>> {
  if ('pasted' in source) return reader.text(source.pasted)
  if ('link' in source) return attempt(() => reader.text(unpackLink(source.link)))
  return reader.file(source.file, source.encoding).catch(() => refused({ code: 'file-unopened' }))
}
