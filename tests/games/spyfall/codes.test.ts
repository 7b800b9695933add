import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { packForLink } from '../../../src/games/kit/files/link'
import { BUILT_IN, CLASSIC } from '../../../src/games/spyfall/packs/builtIn'
import { readCode, writeCode } from '../../../src/games/spyfall/rules/code'
import { dealCards } from '../../../src/games/spyfall/rules/deal'
import { locationName, roleName } from '../../../src/games/spyfall/ui/packs/names'
import { shownPack } from '../../../src/games/spyfall/ui/packs/shownPack'
import { seededRandom } from '../../support/random'
import { makePlayers, TABLE } from '../../support/rules'
import { dealt, places, type Game } from './round'

const OWN = [
  { name: 'Nan’s kitchen', icon: '🫖', roles: ['Nan', 'Le chat très paresseux', '孫'] },
  { name: 'Shed', roles: [] },
]
const SETTINGS = {
  Expanded: {},
  'every built-in pack': {
    choice: { packs: [...BUILT_IN.keys()].map((id) => ({ id })), without: [] },
  },
  'a pack of one’s own among them': { locations: [...CLASSIC.locations.slice(0, 3), ...OWN] },
  'a role of one’s own at a built-in location': {
    locations: [{ id: 'bank', icon: '💶', roles: [7, 'Intern', 2] }, CLASSIC.locations[0]],
  },
}
const sharing = (count: number) =>
  makePlayers(count).map((one, at) => ({
    ...one,
    name: 'é'.repeat(at + 1),
    kind: 'local' as const,
  }))

function sent(settings = {}, players = 4, seed = 1) {
  const game = dealt({ players: sharing(players), settings, seed })
  game.do(TABLE, 'sendCards')
  return game
}
const codesOf = ({ match }: Game) => match.players.map(({ id }) => match.view(id).code!)

test.each(Object.entries(SETTINGS))(
  'with %s, each code holds its player’s 12 cards, and all are as long',
  (_, settings) => {
    const game = sent({ ...settings, circles: 'fresh' }, 12)
    const codes = codesOf(game)
    expect(new Set(codes.map(({ length }) => length)).size).toBe(1)
    expect(game.match.view(TABLE).code).toBeNull()
    const hands = codes.map(readCode)
    for (const { id } of game.match.players) game.do(id, 'tookCode')
    expect(codesOf(game).filter(Boolean)).toEqual([])

    for (let round = 0; round < 12; round++) {
      hands.forEach((hand, at) => {
        const view = game.match.view(`s${at + 1}`)
        expect(hand).toMatchObject({
          player: { number: at + 1, name: 'é'.repeat(at + 1) },
          places: view.places,
        })
        expect([hand.cards[round], hand.words[round], hand.first + round]).toEqual([
          view.card,
          view.deck!.word,
          view.round.number,
        ])
      })
      game.nextRound()
    }
    expect(game.match.view(TABLE).deck).toMatchObject({ left: 11, waiting: { length: 12 } })
    expect(
      readCode(codesOf(game)[0]!).words.filter((word) => hands[0].words.includes(word)),
    ).toEqual([])
  },
)

test('a code does not depend on the location of a round in which its player is the spy', () => {
  const property = fc.property(
    fc.integer(),
    fc.constantFrom(...Object.values(SETTINGS)),
    (seed, settings) => {
      const game = sent(settings, 3, seed)
      const { rounds, words, codes } = game.state.deck!
      const step = { settings: game.match.settings, random: seededRandom(seed) }
      for (const player of game.match.players) {
        const cards = rounds.map(([deal]) => {
          const own = deal!.cards[player.id]!
          const elsewhere = (deal!.place + 1) % game.state.places.length
          return own.spy
            ? dealCards(
                deal!.seats,
                [player.id],
                { place: elsewhere },
                { ...step, locations: step.settings.locations },
              )[player.id]!
            : own
        })
        expect(writeCode({ player, first: 1, words, cards }, step.settings.locations)).toBe(
          codes[player.id],
        )
      }
      // All else in it is the same for everyone.
      expect(new Set(Object.values(codes).map((code) => code.split('.')[0])).size).toBe(1)
    },
  )
  fc.assert(property, { seed: 12, numRuns: 60 })
})

test('a spy’s later cards say nothing of this round: no location rests, and no spy', () => {
  const repeats = { place: 0, spy: 0, of: 0 }
  for (let seed = 0; seed < 150; seed++) {
    const deals = sent(
      { locations: places(4), recent: ['Place 1'] },
      4,
      seed,
    ).state.deck!.rounds.flat()
    const spyOf = ({ seats, cards }) => seats.find((seat) => cards[seat].spy)
    deals.slice(1).forEach((deal, at) => {
      repeats.place += Number(deal.place === deals[at]!.place)
      repeats.spy += Number(spyOf(deal) === spyOf(deals[at]))
      repeats.of++
    })
  }
  expect(repeats.place / repeats.of).toBeCloseTo(0.25, 1)
  expect(repeats.spy / repeats.of).toBeCloseTo(0.25, 1)
})

test('a change of players means new codes, and a second tap does not', () => {
  const game = sent()
  const codes = codesOf(game)
  expect([game.act(TABLE, 'sendCards'), codesOf(game)]).toEqual(['stale', codes])
  for (const seat of game.seats) game.do(seat, 'tookCode')
  game.nextRound()
  expect(game.match.view(TABLE).deck).toMatchObject({ left: 10, waiting: [] })
  game.nextRound(['s4'])
  expect(game.match.view(TABLE).deck).toMatchObject({ left: 11, waiting: ['s1', 's2', 's3'] })
  game.do(TABLE, 'dropCodes')
  expect(game.match.view(TABLE).deck).toBeNull()
})

test('twenty locations of one’s own fit, with their icons and roles', () => {
  const locations = shownPack(CLASSIC).locations.map((one) => ({ ...one, name: `Old ${one.name}` }))
  expect(readCode(codesOf(sent({ locations }))[0]!).places).toHaveLength(20)
})

test('a pack that does not fit is refused, as are codes that nobody needs', () => {
  const locations = places(200).map((one, at) => ({ ...one, name: (at * 7919 ** 3).toString(36) }))
  expect(dealt({ players: sharing(4), settings: { locations } }).act(TABLE, 'sendCards')).toBe(
    'code-too-long',
  )
  expect(dealt().act(TABLE, 'sendCards')).toBe('all-linked')
})

test('a code that is cut short, or from another version, is named as such', () => {
  const [code] = codesOf(sent())
  for (let length = 0; length < code!.length; length++)
    expect(readCode(code!.slice(0, length))).toBe('damaged')
  expect(readCode(`${packForLink('{"version":3}')}.AA`)).toBe('other-version')
  fc.assert(
    fc.property(fc.string(), (text) => void readCode(`${code!.split('.')[0]}.${text}`)),
    { seed: 1 },
  )
})

const EARLIER = JSON.parse(readFileSync(new URL('fixtures/codes-1.json', import.meta.url), 'utf8'))

test.each([0, 1])('a code of version 1 deals the rounds that it always did: %i', (nth) => {
  const { code, ...before } = EARLIER[nth]
  const { words, cards, places } = readCode(code)
  expect({
    words,
    places: places.map((place) => locationName(place)),
    cards: cards.map((card) =>
      card.role ? { ...card, role: roleName(places[card.place], card.role) } : card,
    ),
  }).toEqual(before)
  expect(places).toContainEqual({ id: 'airplane', icon: '✈️' })
})

test('the three further packs are whole, and each picture tells its place from the rest', () => {
  const sizes = ['children', 'history', 'legends'].map((id) => {
    const { locations } = BUILT_IN.get(id)!
    expect(new Set(locations.map(({ icon }) => icon)).size).toBe(locations.length)
    return [locations.length, ...new Set(locations.map(({ roles }) => new Set(roles).size))]
  })
  expect(sizes).toEqual([
    [16, 0],
    [20, 7],
    [20, 7],
  ])
})
