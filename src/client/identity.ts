import type { GuestFrame } from '../engine/guestFrames'
import type { SeatId } from '../engine/player'
import { PROTOCOL_VERSION } from '../engine/protocol'

export interface DeviceIdentity {
  readonly token: string
  readonly name: string
  readonly watch: boolean
  readonly code: string | null
  /** The version of each game that this build has, by id. */
  readonly games: Readonly<Record<string, number>>
  /** These are as in a hello. */
  readonly reign?: string
  readonly keys?: string[]
  readonly standsIn?: boolean
}

/** A seat has a token where it is played on another device than the host's. */
export type ClientIdentity =
  DeviceIdentity | { readonly attach: 'table' | SeatId; readonly token?: string }

export function helloFrom(
  identity: ClientIdentity,
  link: { page: string; attempt: number; code: string | undefined },
): GuestFrame {
  if ('attach' in identity) return { t: 'attach', as: identity.attach, token: identity.token }
  const { token, name, watch, games, reign, keys, standsIn } = identity
  const { page, attempt, code = identity.code } = link
  return {
    ...{ t: 'hello', protocol: PROTOCOL_VERSION, token, page, attempt },
    ...{ name, watch, code, games, reign, keys, standsIn },
  }
}
