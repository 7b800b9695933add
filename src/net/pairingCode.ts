import { CODE_LENGTH } from '../engine/code'
import { HOST_BYTES, isMobileOnly, packHost, unpackHost, type Address } from './address'
import { BitReader, crc32, toBits } from './bits'
import { FINGERPRINT_BYTES, SETUPS, type Description } from './description'

const PAIRING_VERSION = 1
export const MAX_CODE_CHARACTERS = 200

export interface Offer {
  readonly kind: 'offer'
  readonly description: Description
}

export interface Answer {
  readonly kind: 'answer'
  readonly description: Description
  /** The `offerId` of the offer that it answers: other guests' cameras see it too. */
  readonly offer: number
  /** The room's code, by which a guest finds the seat that it already holds. */
  readonly room: string
}

export type CodeProblem = 'foreign' | 'damaged' | 'older' | 'newer'

const PREFIX = `PARLOUR${PAIRING_VERSION}-`
/** Capitals and digits make the smallest QR code, and survive a keyboard that changes case. */
const BASE32 = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const ICE_ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
const CHECKSUM_LENGTH = 4
const OFFER_ID_BITS = 24
const MAX_ADDRESSES = 6
const MIN_UFRAG_LENGTH = 4
const MIN_PASSWORD_LENGTH = 22
const MAX_BODY_BITS = (MAX_CODE_CHARACTERS - PREFIX.length - CHECKSUM_LENGTH) * 5

export function offerId({ ufrag, password }: Description): number {
  return crc32(ufrag + password) % 2 ** OFFER_ID_BITS
}

/** Leaves out the addresses that do not fit, the last ones first. */
export function writePairingCode(code: Offer | Answer): string {
  const { setup, fingerprint, ufrag, password, addresses } = code.description
  let bits = toBits([SETUPS.indexOf(setup)], 2) + toBits(fingerprint, 8)
  for (const text of [ufrag, password]) {
    bits += toBits([text.length], 8) + toBits(toIndexes(text, ICE_ALPHABET), 6)
  }
  if (code.kind === 'answer') {
    bits += toBits([code.offer], OFFER_ID_BITS) + toBits(toIndexes(code.room, BASE32), 5)
  }
  for (const address of addresses.slice(0, MAX_ADDRESSES).map(addressBits)) {
    if (bits.length + address.length < MAX_BODY_BITS) bits += address
  }
  const text = PREFIX + toBase32(`${bits}0`)
  return text + checksum(text)
}

/** Reads a code from a camera or a paste. Never throws. */
export function readPairingCode(input: string): Offer | Answer | CodeProblem {
  const text = input.replace(/\s/g, '').toUpperCase()
  const version = /^PARLOUR(\d{1,4})-/.exec(text)?.[1]
  if (version === undefined) return 'foreign'
  if (Number(version) !== PAIRING_VERSION) {
    return Number(version) > PAIRING_VERSION ? 'newer' : 'older'
  }
  const checked = text.slice(0, -CHECKSUM_LENGTH)
  if (text.length > MAX_CODE_CHARACTERS || checked + checksum(checked) !== text) return 'damaged'
  const digits = toIndexes(checked.slice(PREFIX.length), BASE32)
  if (digits.includes(-1)) return 'damaged'
  try {
    return readBody(new BitReader(toBits(digits, 5)))
  } catch {
    return 'damaged'
  }
}

/** The code leads only to a mobile network or a VPN, so it will most likely pair with nothing. */
export function leadsToMobileOnly(text: string): boolean {
  const code = readPairingCode(text)
  return typeof code !== 'string' && isMobileOnly(code.description.addresses)
}

function readBody(reader: BitReader): Offer | Answer | 'damaged' {
  const setup = SETUPS[reader.read(2)]
  const fingerprint = reader.readMany(FINGERPRINT_BYTES, 8)
  const ufrag = fromIndexes(reader.readMany(reader.read(8), 6), ICE_ALPHABET)
  const password = fromIndexes(reader.readMany(reader.read(8), 6), ICE_ALPHABET)
  if (!setup || ufrag.length < MIN_UFRAG_LENGTH || password.length < MIN_PASSWORD_LENGTH) {
    return 'damaged'
  }
  const describe = (): Description => {
    return { setup, fingerprint, ufrag, password, addresses: readAddresses(reader) }
  }
  if (setup === 'actpass') return { kind: 'offer', description: describe() }
  const offer = reader.read(OFFER_ID_BITS)
  const room = fromIndexes(reader.readMany(CODE_LENGTH, 5), BASE32)
  return { kind: 'answer', offer, room, description: describe() }
}

/** Each address begins with a 1, and a 0 ends the list. */
function addressBits({ host, port }: Address): string {
  const packed = packHost(host)
  return packed ? `1${toBits([packed.kind], 2)}${toBits(packed.bytes, 8)}${toBits([port], 16)}` : ''
}

function readAddresses(reader: BitReader): Address[] {
  const addresses: Address[] = []
  while (reader.read(1) === 1) {
    const kind = reader.read(2)
    const size = HOST_BYTES[kind]
    if (!size || addresses.length === MAX_ADDRESSES) throw new RangeError('Not an address')
    addresses.push({ host: unpackHost(kind, reader.readMany(size, 8)), port: reader.read(16) })
  }
  return addresses
}

function checksum(text: string): string {
  return toBase32(toBits([crc32(text)], 32).slice(0, CHECKSUM_LENGTH * 5))
}

function toBase32(bits: string): string {
  const groups = bits.match(/.{1,5}/g) ?? []
  const values = groups.map((group) => parseInt(group.padEnd(5, '0'), 2))
  return fromIndexes(values, BASE32)
}

function toIndexes(text: string, alphabet: string): number[] {
  return Array.from(text, (character) => alphabet.indexOf(character))
}

function fromIndexes(values: readonly number[], alphabet: string): string {
  return values.map((value) => alphabet.charAt(value)).join('')
}
