import { fromHex, likeliestFirst, packHost, toHex, type Address } from './address'

export const FINGERPRINT_BYTES = 32
export const SETUPS = ['actpass', 'active', 'passive'] as const

/** All that differs from one data-channel session description to the next. */
export interface Description {
  readonly ufrag: string
  readonly password: string
  /** The SHA-256 of the device's certificate. */
  readonly fingerprint: readonly number[]
  /** An offer says `actpass`; an answer takes one of the two roles. */
  readonly setup: (typeof SETUPS)[number]
  readonly addresses: readonly Address[]
}

const HOST_PRIORITY = 2_122_260_223
const MAX_MESSAGE_BYTES = 256 * 1024

/** Reads the browser's own description, and throws if it is of a kind that cannot be carried. */
export function readDescription(sdp: string): Description {
  const ufrag = /^a=ice-ufrag:([\w+/]+)\s*$/m.exec(sdp)?.[1]
  const password = /^a=ice-pwd:([\w+/]+)\s*$/m.exec(sdp)?.[1]
  const fingerprint = fromHex(/^a=fingerprint:sha-256 (\S+)/im.exec(sdp)?.[1] ?? '')
  const setup = SETUPS.find((role) => sdp.includes(`a=setup:${role}`))
  if (!ufrag || !password || !setup || fingerprint.length !== FINGERPRINT_BYTES) {
    throw new Error('The session description lacks credentials, a role or a fingerprint')
  }
  const candidates = sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)
  const addresses = Array.from(candidates, ([, host = '', port]) => ({ host, port: Number(port) }))
  const usable = addresses.filter(({ host }) => packHost(host) !== null)
  return { ufrag, password, fingerprint, setup, addresses: likeliestFirst(usable) }
}

/** A browser ignores a candidate that it has seen, unless its foundation is new. */
export function candidateLine({ host, port }: Address, index: number, round = 0): string {
  return `candidate:${round + 1}0${index} 1 udp ${HOST_PRIORITY - index * 256} ${host} ${port} typ host`
}

/** Rebuilds the other device's description. A local one is never edited: browsers refuse that. */
export function remoteDescription(description: Description): RTCSessionDescriptionInit {
  const lines = [
    'v=0',
    'o=- 1 1 IN IP4 127.0.0.1',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    `a=ice-ufrag:${description.ufrag}`,
    `a=ice-pwd:${description.password}`,
    'a=ice-options:trickle',
    `a=fingerprint:sha-256 ${toHex(description.fingerprint, ':').toUpperCase()}`,
    `a=setup:${description.setup}`,
    'a=sctp-port:5000',
    `a=max-message-size:${MAX_MESSAGE_BYTES}`,
    ...description.addresses.map((address, index) => `a=${candidateLine(address, index)}`),
  ]
  const type = description.setup === 'actpass' ? 'offer' : 'answer'
  return { type, sdp: `${lines.join('\r\n')}\r\n` }
}
