// One player's cards for many rounds, as the text of a link. Its first part is the same for all
// players. The second is theirs alone, and its size does not depend on what they were dealt.
import { strFromU8, strToU8 } from 'fflate'
import * as v from 'valibot'
import { digest } from '../../../engine/digest'
import type { Player } from '../../../engine/player'
import { fromBase64Url, packForLink, toBase64Url, unpackLink } from '../../kit/files/link'
import { BUILT_IN, namedAs, type AnyLocation, type Role } from '../packs/builtIn'
import { MAX_LOCATIONS } from '../packs/pack'
import { DECK_ROUNDS } from './limits'
import { inListOrder, OutlineSchema } from './locations'
import { placeOf } from './places'
import type { Card, Place } from './shapes'

const VERSION = 2
/** Its check was on the English words. Every build that wrote it had the locations that are first here. */
const UNCHECKED_VERSION = 1
const NAME_BYTES = 24
/** A card is its place in two bytes, its role's number in one, and room for a role in words. */
const CARD_BYTES = 3
const [SPY, NO_ROLE] = [0xffff, 0xff]

const wholeOf = (one: AnyLocation): string => JSON.stringify([namedAs(one), one.icon, one.roles])

/** Every phone has these, so a code need only tick them. */
const KNOWN = [
  ...new Map(
    [...BUILT_IN.values()].flatMap(({ locations }) => locations).map((one) => [wholeOf(one), one]),
  ).values(),
]

const SharedSchema = v.object({
  first: v.pipe(v.number(), v.safeInteger()),
  words: v.pipe(v.array(v.pipe(v.string(), v.maxLength(16))), v.length(DECK_ROUNDS)),
  /** A bit for each of the known locations, and a check that both builds mean the same by them. */
  ticks: v.pipe(v.string(), v.regex(/^[\da-f]{1,200}$/)),
  check: v.string(),
  others: v.pipe(v.array(OutlineSchema), v.maxLength(MAX_LOCATIONS)),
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

const checkOf = (known: readonly AnyLocation[]): string => digest(...known.map(wholeOf)).slice(0, 6)
const textOf = (bytes: Uint8Array): string => strFromU8(bytes).replace(/\0+$/, '')

export function writeCode(
  { player, first, words, cards }: Hand,
  all: readonly AnyLocation[],
): string {
  const keys = all.map(wholeOf)
  const known = KNOWN.filter((one) => keys.includes(wholeOf(one)))
  const knownKeys = new Set(known.map(wholeOf))
  const others = all.filter((one) => !knownKeys.has(wholeOf(one)))
  const order = [...known, ...others].map(wholeOf)
  const ticks = known.reduce((bits, one) => bits | (1n << BigInt(KNOWN.indexOf(one))), 0n)
  const roles = others.flatMap<Role>((one) => one.roles).filter((role) => typeof role === 'string')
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
    bytes[at + 2] = typeof role === 'number' ? role - 1 : NO_ROLE
    if (typeof role === 'string')
      encoder.encodeInto(role, bytes.subarray(at + CARD_BYTES, at + size))
  })
  const shared = {
    ...{ version: VERSION, first, words, ticks: ticks.toString(16), check: checkOf(known) },
    ...{ roleBytes, others: others.map((one) => ({ ...namedAs(one), icon: one.icon })) },
  }
  return `${packForLink(JSON.stringify(shared))}.${toBase64Url(bytes)}`
}

/** Its cards name their places by their index in `places`, which is in the match's order. */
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
  if (json.version !== VERSION && json.version !== UNCHECKED_VERSION) return 'other-version'
  const shared = v.safeParse(SharedSchema, json)
  if (!shared.success) return 'damaged'
  const { first, words, ticks, check, others, roleBytes } = shared.output
  const known = KNOWN.filter((_, at) => (BigInt(`0x${ticks}`) >> BigInt(at)) & 1n)
  if (json.version === VERSION && checkOf(known) !== check) return 'other-version'
  const size = CARD_BYTES + roleBytes
  if (bytes.length !== 1 + NAME_BYTES + DECK_ROUNDS * size) return 'damaged'

  const order = [...known, ...others].map(placeOf)
  const places = [...order].sort(inListOrder)
  const cards = words.flatMap((_, index): Card[] => {
    const at = 1 + NAME_BYTES + index * size
    const [number, nth] = [new DataView(bytes.buffer).getUint16(at), bytes[at + 2] ?? NO_ROLE]
    const place = order[number]
    if (!place) return number === SPY ? [{ spy: true }] : []
    const numbered = 'id' in place && nth !== NO_ROLE ? nth + 1 : null
    const role = textOf(bytes.subarray(at + CARD_BYTES, at + size)) || numbered
    return [{ spy: false, place: places.indexOf(place), role }]
  })
  const player = { number: bytes[0] ?? 0, name: textOf(bytes.subarray(1, 1 + NAME_BYTES)) }
  return cards.length === DECK_ROUNDS ? { player, first, words, cards, places } : 'damaged'
}
