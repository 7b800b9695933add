import { digest } from './digest'
import type { SeatId } from './player'
import type { Reign } from './reign'

/** 128 bits. */
const TOKEN_LENGTH = 32

/** What a device keeps in order to hold its seat under any host. */
export interface Keyring {
  /** Opens the seat in the reign named by `since`, or else in the room's first. */
  readonly token: string
  readonly since?: string
  /** No host ever sees it, so no host can work out the token that the next one is given. */
  readonly secret: string
}

export function tokenIn({ token, since = '', secret }: Keyring, reign: string): string {
  return reign === since ? token : digest('token', secret, reign).slice(0, TOKEN_LENGTH)
}

/** Opens a seat in that reign alone, and says nothing of the token that it was made from. */
function keyFor(token: string, reign: string): string {
  return digest('key', token, reign).slice(0, TOKEN_LENGTH)
}

/** What a room holds in place of a token until the key is shown. No hello may have such a token. */
export function sealOf(key: string): string {
  return `#${digest(key)}`
}

/** A seal can be sealed again, for a seat whose device has not come since the last change of host. */
export function seal(token: string, reign: string): string {
  return sealOf(keyFor(token, reign))
}

/** One key for each earlier reign, since any of them may be the last that heard from this device. */
export function keysFor(keyring: Keyring, { id, before }: Reign): string[] {
  return before.map((first, at) =>
    keyFor(before.slice(at + 1).reduce(seal, tokenIn(keyring, first)), id),
  )
}

/** The token of a seat that another's link carries. */
export function riderToken(carriersToken: string, seat: SeatId): string {
  return digest('rider', carriersToken, seat).slice(0, TOKEN_LENGTH)
}

/** A host's signature on a text, which only the device of that seat can check. */
export function signFor(tokenOrSeal: string, text: string): string {
  return digest('signed', tokenOrSeal, text)
}

/** What the host of that reign may be holding for this device's seat: its token, or a seal. */
export function heldIn(reign: Reign, keyring: Keyring): string[] {
  return [tokenIn(keyring, reign.id), ...keysFor(keyring, reign).map(sealOf)]
}
