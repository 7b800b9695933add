import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'

/** The SHA-256 of these lines, in hexadecimal. */
export function digest(...lines: string[]): string {
  return bytesToHex(sha256(utf8ToBytes(lines.join('\n'))))
}
