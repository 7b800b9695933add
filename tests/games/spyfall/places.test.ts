import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { readEntries, readLanguages } from '../../../build/messages/read'
import { digest } from '../../../src/engine/digest'
import { nameKey } from '../../../src/games/kit/files/tidy'
import { BUILT_IN, CLASSIC, keyOf } from '../../../src/games/spyfall/packs/builtIn'
import { isSpyRole, PackSchema } from '../../../src/games/spyfall/packs/pack'
import { spyfall } from '../../../src/games/spyfall/rules/game'
import { cardLength, LONG_CARD_LETTERS } from '../../../src/games/spyfall/rules/view'
import { decide } from '../../../src/games/spyfall/ui/bot/decide'
import { locationName, packName, roleName } from '../../../src/games/spyfall/ui/packs/names'
import { shownPack } from '../../../src/games/spyfall/ui/packs/shownPack'
import { sortedPlaces } from '../../../src/games/spyfall/ui/places'
import { inLanguage } from '../../support/messages'
import { TABLE } from '../../support/rules'
import { inMadeUp } from './madeUp'
import { asking, dealt } from './round'

const ALL = [...BUILT_IN.values()].flatMap(({ locations }) => locations)
const EVERY_PACK = { choice: { packs: [...BUILT_IN.keys()].map((id) => ({ id })), without: [] } }
const settingsOf = (given: unknown) => v.parse(spyfall.settings, given)
const mixedWith = (locations: object[], packs = ['classic']) =>
  settingsOf({
    choice: {
      packs: [{ id: 'ours', pack: { name: 'Ours', locations } }, ...packs.map((id) => ({ id }))],
      without: [],
    },
  }).locations

describe('the built-in packs', () => {
  test('Classic in English is the original list, word for word', () => {
    const list = shownPack(CLASSIC).locations.map(({ name, icon, roles }) => [name, icon, roles])
    expect(digest(JSON.stringify(list)).slice(0, 16)).toBe('23547ab13bf8c364')
  })

  test('each location and role has a message, and there are no others', () => {
    const ids = ALL.flatMap(({ id, roles }) => [
      `place-${id}`,
      ...roles.map((role) => `place-${id}-${role}`),
    ])
    const written = [...readEntries('en')]
      .filter(([id, { section }]) => section === 'places' && id.startsWith('place-'))
      .map(([id]) => id)
    expect(new Set(written)).toEqual(new Set(ids))
  })

  test('a location’s key is that of its English name, as earlier versions stored it', () => {
    expect(ALL.map(keyOf)).toEqual(ALL.map((one) => nameKey(locationName(one))))
  })

  test.each(readLanguages().map(({ tag }) => tag))(
    'in %s, no two locations or roles read alike, each fits a card, and a copy is a valid pack',
    (tag) => {
      inLanguage(tag)
      const repeated = (names: string[]) =>
        names.map(nameKey).filter((key, at, keys) => keys.indexOf(key) < at)
      const { locations } = settingsOf(EVERY_PACK)
      expect(repeated(locations.map((one) => locationName(one)))).toEqual([])
      for (const pack of [...BUILT_IN.values()].map(shownPack)) {
        expect(v.is(PackSchema, pack)).toBe(true)
        for (const { name, roles } of pack.locations) {
          const long = roles.filter((role) => cardLength(name, role) > LONG_CARD_LETTERS)
          expect([...repeated(roles), ...long, ...roles.filter(isSpyRole)]).toEqual([])
        }
      }
    },
  )

  test('they travel as ids, with no words and no roles but the viewer’s own', () => {
    const game = dealt({ settings: EVERY_PACK })
    const { places, card } = game.match.view(TABLE)
    expect([places.length, card]).toEqual([99, null])
    expect(new Set(places.flatMap(Object.keys))).toEqual(new Set(['id', 'icon']))
    const { role } = dealt().match.view(dealt().others[0]!).card
    expect(role).toEqual(expect.any(Number))
  })

  test('a copy is in the screen’s language, and a pack of one’s own stays as it is', () => {
    inMadeUp()
    const copy = shownPack(CLASSIC)
    expect(copy.name).toBe('Clásico')
    expect(copy.locations[0]).toMatchObject({ name: 'Vuelo', roles: { 3: 'Piloto' } })
    expect(shownPack(copy)).toBe(copy)
  })

  test('an id that this build lacks shows as it is', () => {
    const place = { id: 'nowhere' }
    const shown = [locationName(place), roleName(place, 1), packName(place)]
    expect(shown).toEqual(['place-nowhere', 'place-nowhere-1', 'places-nowhere'])
  })
})

describe('a pack of one’s own', () => {
  test('is never taken for ids', () => {
    inMadeUp()
    const own = ['Airplane', 'ocean-liner', 'place-casino'].map((name) => ({ name, roles: ['4'] }))
    const posing = own.map((one) => ({ ...one, id: 'airplane' }))
    expect(mixedWith(posing, [])).toEqual(own)
    expect([locationName(own[0]!), roleName(own[0]!, '4')]).toEqual(['Airplane', '4'])
    expect(mixedWith(own.slice(1))).toHaveLength(22)
  })

  test('joins a built-in location that has its name in English, and keeps its own roles', () => {
    const locations = mixedWith([{ name: 'AIRPLANE', roles: ['Stowaway'] }])
    expect(locations).toHaveLength(20)
    expect(locations[0]).toEqual({
      id: 'airplane',
      icon: '✈️',
      roles: ['Stowaway', 1, 2, 3, 4, 5, 6, 7],
    })
  })

  test('cannot claim a role that the built-in location in play lacks', () => {
    const own = { name: 'Vuelo', roles: ['Piloto'], twin: { id: 'airplane', roles: [4] } }
    expect(mixedWith([own], ['children'])[0]).toMatchObject({ id: 'airplane', roles: ['Piloto'] })
  })

  test('is told apart from a built-in location that reads the same only on this screen', () => {
    const locations = mixedWith([{ name: 'vuelo' }])
    const last = () =>
      sortedPlaces(locations)
        .map(({ name }) => name)
        .slice(-2)
    expect(last()).toEqual(['University', 'vuelo'])
    inMadeUp()
    expect(last()).toEqual(['vuelo', 'Vuelo (built in)'])
  })
})

test('a bot types in the language of its device, and hints with its role in that language', () => {
  const game = asking({ settings: { questions: 'typed', locations: CLASSIC.locations } })
  const bot = game.after(game.asker)
  game.do(game.asker, 'ask', { to: bot, text: 'Why?' })
  const view = { ...game.match.view(bot), card: { spy: false, place: 0, role: 4 } } as const
  inMadeUp()
  expect(decide(view, bot, 0, () => 0)).toMatchObject({ text: 'Depende. Ask any Piloto.' })
})

describe('what earlier versions kept', () => {
  const fixture = (name: string) =>
    JSON.parse(readFileSync(new URL(`../../host/fixtures/${name}`, import.meta.url), 'utf8')).rows

  test('left-out and recent locations still count, by their English names', () => {
    const without = ["santa's workshop", 'ocean liner']
    const settings = { choice: { packs: [{ id: 'expanded' }], without }, recent: ['Art Museum'] }
    const { places, recent } = dealt({ settings }).state
    expect(places).toHaveLength(48)
    expect(recent.map((at) => places[at])).toMatchObject([{ id: 'art-museum' }])
  })

  test('a match of version 5 keeps its order, its cards and its streaks, and gets ids', () => {
    const { game, match } = fixture('v6-spyfall-5.json').room.snapshot
    const old = { ...match.state, streaks: { s1: 2 } }
    const { state } = spyfall.migrate!({ settings: game.settings, state: old }, 5)
    expect(state.places.every((place) => 'id' in place)).toBe(true)
    const places = state.places.map((one) => ({ name: locationName(one), icon: one.icon }))
    expect({ ...state, places }).toEqual(old)
  })

  test('a list of locations gets ids for what came from a built-in pack unchanged', () => {
    const [airplane, bank] = shownPack(CLASSIC).locations
    const own = [
      { ...bank, roles: [...bank!.roles, 'Intern'] },
      { name: 'Zoo', icon: '🦁', roles: [] },
    ]
    const packs = ['Classic', 'Ours'].map((name) => ({ name, size: 2 }))
    const saved = { settings: { locations: [airplane, ...own], packs }, state: null }
    expect(settingsOf(spyfall.migrate!(saved, 1).settings)).toMatchObject({
      locations: [CLASSIC.locations[0], ...own],
      packs: [{ id: 'classic' }, { name: 'Ours' }],
    })
  })
})
