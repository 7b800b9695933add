import { randomIndex, type Random } from './random'
import { normalised } from './text'

const CROCKFORD = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
export const CODE_LENGTH = 6

export function drawCode(random: Random): string {
  const draw = (): string => CROCKFORD.charAt(randomIndex(random, CROCKFORD.length))
  return Array.from({ length: CODE_LENGTH }, draw).join('')
}

/** 128 bits, in hexadecimal. */
export function drawSecret(random: Random): string {
  return Array.from({ length: 32 }, () => randomIndex(random, 16).toString(16)).join('')
}

/** The link that joins a room, from the address at which the app is served. */
export function joinLink(appUrl: string, code: string): string {
  return `${appUrl.replace(/#.*$/, '')}#/join/${code}`
}

/** Reads a code as people type it, or from a join link. Null if the text holds none. */
export function readCode(text: string): string | null {
  const code = normalised(/#\/join\/([0-9a-z-]+)/i.exec(text)?.[1] ?? text, 'NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1')
  const valid = code.length === CODE_LENGTH && [...code].every((sign) => CROCKFORD.includes(sign))
  return valid ? code : null
}
