// A JSON text in a link: deflated, in base64url, with a check at its end.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate'
import { digest } from '../../../engine/digest'
import { FileRefusal } from './report'
import { checkUnpacked, feed } from './unpack'

/** Longer links are cut off by some messengers and mail programs. */
export const MAX_LINK_CHARACTERS = 8000
const CHECK_DIGITS = 8

const checkOf = (body: string): string => digest(body).slice(0, CHECK_DIGITS)

export function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

export function fromBase64Url(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true)
}

export function packForLink(json: string): string {
  const body = toBase64Url(deflateSync(strToU8(json), { level: 9 }))
  return body + checkOf(body)
}

/** The text that `packForLink` was given. */
export function unpackLink(packed: string): string {
  const damaged = new FileRefusal({ code: 'file-link-damaged' })
  // A messenger takes the full stop or bracket after a link for part of it.
  const whole = /^[\w-]*/.exec(packed)?.[0] ?? ''
  const body = whole.slice(0, -CHECK_DIGITS)
  if (body + checkOf(body) !== whole) throw damaged
  let [text, size] = ['', 0]
  const decoder = new TextDecoder('utf-8', { fatal: true })
  const stream = new Inflate((chunk, last) => {
    checkUnpacked((size += chunk.length))
    text += decoder.decode(chunk, { stream: !last })
  })
  try {
    feed(stream, fromBase64Url(body))
  } catch (error) {
    throw error instanceof FileRefusal ? error : damaged
  }
  return text
}
