// One player's cards for many rounds, as the text of a link. Its first part is the same for all
// players. The second is theirs alone, and its size does not depend on what they were dealt.
import { strFromU8, strToU8 } from 'fflate'
import * as v from 'valibot'
import { digest } from '../../../engine/digest'
import type { Player } from '../../../engine/player'
import { fromBase64Url, packForLink, toBase64Url, unpackLink } from '../../kit/files/link'
import { BUILT_IN } from '../packs/builtIn'
import { LocationSchema, MAX_LOCATIONS, type Location } from '../packs/pack'
import { DECK_ROUNDS } from './limits'
import { byName } from './settings'
import type { Card, Place } from './shapes'

const VERSION = 1
const NAME_BYTES = 24
/** A card is its place in two bytes, its role's number in one, and room for a role in words. */
const CARD_BYTES = 3
const [SPY, NO_ROLE] = [0xffff, 0xff]

/** Every phone has these, so a code need only tick them. */
const KNOWN = [...new Set([...BUILT_IN.values()].flatMap(({ locations }) => locations))]

const SharedSchema = v.object({
  first: v.pipe(v.number(), v.safeInteger()),
  words: v.pipe(v.array(v.pipe(v.string(), v.maxLength(16))), v.length(DECK_ROUNDS)),
  /** A bit for each of the known locations, and a check that both builds mean the same by them. */
  ticks: v.pipe(v.string(), v.regex(/^[\da-f]{1,200}$/)),
  check: v.string(),
  others: v.pipe(v.array(v.omit(LocationSchema, ['roles'])), v.maxLength(MAX_LOCATIONS)),
  roleBytes: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
})

export interface Hand {
  readonly player: Pick<Player, 'name' | 'number'>
  /** The number of its first round. */
  readonly first: number
  readonly words: readonly string[]
  readonly cards: readonly Card[]
}

export type CodeFault = 'damaged' | 'other-version'

const keyOf = ({ name, icon, roles }: Location): string => [name, icon, ...roles].join('\n')
const checkOf = (known: readonly Location[]): string => digest(...known.map(keyOf)).slice(0, 6)
const textOf = (bytes: Uint8Array): string => strFromU8(bytes).replace(/\0+$/, '')

export function writeCode({ player, first, words, cards }: Hand, all: readonly Location[]): string {
  const keys = all.map(keyOf)
  const known = KNOWN.filter((one) => keys.includes(keyOf(one)))
  const knownKeys = new Set(known.map(keyOf))
  const others = all.filter((one) => !knownKeys.has(keyOf(one)))
  const order = [...known, ...others].map(keyOf)
  const ticks = known.reduce((bits, one) => bits | (1n << BigInt(KNOWN.indexOf(one))), 0n)
  const roles = others.flatMap((one) => one.roles)
  const roleBytes = roles.reduce((most, role) => Math.max(most, strToU8(role).length), 0)

  const size = CARD_BYTES + roleBytes
  const bytes = new Uint8Array(1 + NAME_BYTES + cards.length * size)
  const [data, encoder] = [new DataView(bytes.buffer), new TextEncoder()]
  bytes[0] = player.number
  encoder.encodeInto(player.name, bytes.subarray(1, 1 + NAME_BYTES))
  cards.forEach((card, index) => {
    const at = 1 + NAME_BYTES + index * size
    const place = card.spy ? SPY : order.indexOf(keys[card.place] ?? '')
    const role = card.spy ? null : card.role
    data.setUint16(at, place)
    bytes[at + 2] = role === null ? NO_ROLE : (known[place]?.roles.indexOf(role) ?? 0)
    if (role && !known[place]) encoder.encodeInto(role, bytes.subarray(at + CARD_BYTES, at + size))
  })
  const shared = {
    ...{ version: VERSION, first, words, ticks: ticks.toString(16), check: checkOf(known) },
    ...{ roleBytes, others: others.map(({ name, icon }) => ({ name, icon })) },
  }
  return `${packForLink(JSON.stringify(shared))}.${toBase64Url(bytes)}`
}

/** Its cards name their places by their index in `places`, which is in alphabetical order. */
export function readCode(code: string): (Hand & { places: Place[] }) | CodeFault {
  const [head = '', own = ''] = code.split('.')
  let json: unknown, bytes: Uint8Array
  try {
    json = JSON.parse(unpackLink(head))
    bytes = fromBase64Url(own)
  } catch {
    return 'damaged'
  }
  if (!v.is(v.object({ version: v.number() }), json)) return 'damaged'
  if (json.version !== VERSION) return 'other-version'
  const shared = v.safeParse(SharedSchema, json)
  if (!shared.success) return 'damaged'
  const { first, words, ticks, check, others, roleBytes } = shared.output
  const known = KNOWN.filter((_, at) => (BigInt(`0x${ticks}`) >> BigInt(at)) & 1n)
  if (checkOf(known) !== check) return 'other-version'
  const size = CARD_BYTES + roleBytes
  if (bytes.length !== 1 + NAME_BYTES + DECK_ROUNDS * size) return 'damaged'

  const order = [...known, ...others].map(({ name, icon }) => ({ name, icon: icon ?? null }))
  const places = [...order].sort(byName)
  const cards = words.flatMap((_, index): Card[] => {
    const at = 1 + NAME_BYTES + index * size
    const [number, nth] = [new DataView(bytes.buffer).getUint16(at), bytes[at + 2] ?? NO_ROLE]
    const place = order[number]
    if (!place) return number === SPY ? [{ spy: true }] : []
    const role = known[number]?.roles[nth] ?? textOf(bytes.subarray(at + CARD_BYTES, at + size))
    return [{ spy: false, place: places.indexOf(place), role: role || null }]
  })
  const player = { number: bytes[0] ?? 0, name: textOf(bytes.subarray(1, 1 + NAME_BYTES)) }
  return cards.length === DECK_ROUNDS ? { player, first, words, cards, places } : 'damaged'
}
