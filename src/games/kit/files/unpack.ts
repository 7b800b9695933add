import type { Inflate } from 'fflate'
import { MAX_FILE_BYTES } from './limits'
import { FileRefusal } from './report'

/** Packed data can grow a thousandfold, so no more than this is unpacked between two checks. */
const SIP_BYTES = 1024

/** Gives packed bytes to a stream of fflate's, which calls `checkUnpacked` as they come out. */
export function feed(stream: Pick<Inflate, 'push'>, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; at += SIP_BYTES) {
    stream.push(bytes.subarray(at, at + SIP_BYTES), at + SIP_BYTES >= bytes.length)
  }
}

export function checkUnpacked(size: number): void {
  if (size > MAX_FILE_BYTES) throw new FileRefusal({ code: 'file-unpacks-large' })
}
