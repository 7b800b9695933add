import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { keyOf } from '../../../src/games/spyfall/packs/builtIn'
import { readCode } from '../../../src/games/spyfall/rules/code'
import { drawDeal } from '../../../src/games/spyfall/rules/deal'
import { spyfall } from '../../../src/games/spyfall/rules/game'
import { areAllSpies, faceOf, type State } from '../../../src/games/spyfall/rules/state'
import { seededRandom } from '../../support/random'
import { makePlayers, TABLE } from '../../support/rules'
import { World } from '../../support/world'
import { asking, dealt, places, type Deal } from './round'

const ROUND_MS = 8 * 60_000

test.each([
  [6, 1],
  [7, 2],
  [12, 2],
  [13, 3],
  [20, 3],
])('with three spies chosen, %i players have %i', (players, spies) => {
  const game = dealt({ players, settings: { spies: 3 } })
  expect([game.spies.length, game.state.round.spies]).toEqual([spies, spies])
})

test('each of three spies guesses once, and one right guess wins for all', () => {
  const game = asking({ players: 13, settings: { spies: 3 } })
  game.match.tick(ROUND_MS)
  game.spies.forEach((spy, at) =>
    game.do(spy, 'guess', { place: at === 1 ? game.place : game.wrongPlace }),
  )
  expect(game.spies.map((spy) => game.result.points[spy])).toEqual([13, 13, 13])
})

test('a stored switch for two spies becomes the number', () => {
  const saved = { settings: { twoSpies: true, minutes: 6 }, state: null }
  expect(spyfall.migrate!(saved, 1).settings).toEqual({ spies: 2, minutes: 6 })
})

describe('the draw', () => {
  test.each([
    [0, 1 / 3],
    [1, 1 / 5],
    [2, 1 / 9],
    [3, 1 / 17],
  ])(
    'of three, one who has been the spy %i rounds running is drawn with a chance of %d',
    (streak, chance) => {
      const step = { settings: v.parse(spyfall.settings, {}), random: seededRandom(streak) }
      const stock = { locations: places(2), recent: [], streaks: { a: streak } }
      const deals = Array.from({ length: 20_000 }, () => drawDeal(['a', 'b', 'c'], stock, step))
      const share = deals.filter(({ cards }) => cards.a.spy).length / deals.length
      expect(Math.abs(share - chance)).toBeLessThan(0.01)
    },
  )

  test('over 3,000 rounds of three, streaks happen but stay short', () => {
    const game = dealt({ players: 3, settings: { keepScore: false, locations: places(2) } })
    let [last, streak, longest] = ['', 0, 0]
    for (let round = 0; round < 3000; round++, game.nextRound()) {
      expect(game.state.streaks).toEqual(last ? { [last]: streak } : {})
      ;[last, streak] = [game.spy, game.spy === last ? streak + 1 : 1]
      longest = Math.max(longest, streak)
    }
    expect([3, 4, 5]).toContain(longest)
  })
})

describe('the short list', () => {
  const names = (game) => game.match.view(TABLE).places.map(keyOf)

  test('is drawn once for the match, in order, and every round is on it with its own roles', () => {
    const game = dealt({ settings: { shortList: 8 } })
    const list = names(game)
    expect([list.length, list]).toEqual([8, [...list].sort((a, b) => a.localeCompare(b))])
    expect(names(dealt({ seed: 2, settings: { shortList: 8 } }))).not.toEqual(list)
    for (let round = 0; round < 30; round++, game.nextRound()) {
      const { place, role } = game.match.view(game.others[0]).card
      const location = game.match.settings.locations.find((one) => keyOf(one) === list[place])
      expect([names(game), location!.roles.includes(role)]).toEqual([list, true])
    }
  })

  test('takes no guess beyond it, and is all of a smaller pack', () => {
    const game = asking({ settings: { shortList: 8 } })
    game.match.tick(ROUND_MS)
    expect(game.act(game.spy, 'guess', { place: 8 })).toBe('no-such-location')
    expect(names(dealt({ settings: { shortList: 30, locations: places(9) } }))).toHaveLength(9)
  })
})

test.each([
  { shortList: 7 },
  { shortList: 31 },
  { spies: 4 },
  { inTheDark: true, earlyGuess: true },
  { allSpies: true, earlyGuess: true },
  { allSpies: true, inTheDark: true },
])('%j is refused', (settings) =>
  expect(v.safeParse(spyfall.settings, settings).success).toBe(false),
)

describe('In the dark', () => {
  const dark = (deal: Deal = {}) =>
    asking({ ...deal, settings: { inTheDark: true, ...deal.settings } })

  test('needs eight locations', () => {
    expect(() => dark({ settings: { locations: places(7) } })).toThrow('too-few-locations')
  })

  test('shows all spies one other location, which is no recent one, with a role there', () => {
    const game = dark({ players: 7, settings: { spies: 2, shortList: 8 } })
    for (let round = 0; round < 40; round++, game.nextRound()) {
      const [one, other] = game.spies.map((spy) => game.match.view(spy).card)
      expect([one.spy, other.place, other.role === one.role]).toEqual([false, one.place, false])
      expect([game.place, ...game.state.recent.slice(-4)]).not.toContain(one.place)
      const { id } = game.state.places[one.place]
      expect(game.match.settings.locations.find((it) => it.id === id)!.roles).toContain(one.role)
    }
  })

  test('tells the spy at the guess, where their location cannot be picked', () => {
    const game = dark()
    const { place, role } = game.match.view(game.spy).card
    game.accuse(game.others[0])
    expect(game.match.view(game.spy).card).toEqual({ spy: true, decoy: { place, role } })
    expect(game.act(game.spy, 'guess', { place })).toBe('no-such-location')
    game.do(game.spy, 'guess', { place: game.place })
    expect(game.result.ending).toBe('right-guess')
  })

  test('puts the card that is shown into a code', () => {
    const players = makePlayers(4).map((one) => ({ ...one, kind: 'local' as const }))
    const game = dealt({ players, settings: { inTheDark: true, shortList: 10 } })
    game.do(TABLE, 'sendCards')
    const { cards, places } = readCode(game.match.view(game.spy).code!)
    expect([cards.some(({ spy }) => spy), places]).toEqual([false, game.state.places])
    expect(cards[0]).toEqual(game.match.view(game.spy).card)
  })

  /** The spy keeps their card and is honest, as are the others there but one. */
  function turnedHonest(state: State): State {
    const [circle] = state.circles
    const seats = circle.round.dealt
    const spy = seats.find((seat) => circle.secrets.cards[seat].spy)!
    const own = faceOf(circle.secrets.cards[spy])
    const cards = Object.fromEntries(seats.map((seat) => [seat, { ...own, role: 'Other' }]))
    cards[spy] = own
    cards[seats.find((seat) => seat !== spy)!] = {
      spy: true,
      decoy: { place: circle.secrets.place, role: null },
    }
    return {
      ...state,
      circles: [{ ...circle, secrets: { ...circle.secrets, place: own.place, cards } }],
    }
  }

  /** Every frame that each phone is sent, through questions, a failed vote and a reload, to the guess. */
  function framesTo(seed: number, change: (state: State) => State) {
    const world = new World(
      [{ ...spyfall, start: (...given) => change(spyfall.start(...given)) }],
      { seed },
    )
    const phones = ['Ada', 'Ben', 'Cy', 'Di'].map((name) => world.join(name))
    const frames = Object.fromEntries(phones.map(({ id }) => [id, [] as string[]]))
    world.onSend = (wire, frame) =>
      frames[phones.find((one) => one.wire === wire)?.id ?? '']?.push(frame)
    const everyone = (action) => (
      phones.forEach(({ client }) => client.act({ round: 1, ...action })),
      world.run(700)
    )
    world.host.command({
      type: 'choose',
      game: 'spyfall',
      settings: { inTheDark: true, minutes: 1 },
    })
    world.host.command({ type: 'start', after: 0 })
    world.run()
    everyone({ type: 'ready' })
    everyone({ type: 'ask', turn: 1, to: 's2' })
    everyone({ type: 'guessEarly' })
    everyone({ type: 'guess', place: 0 })
    everyone({ type: 'callVote', votes: 0 })
    everyone({ type: 'vote', vote: 1, for: null })
    for (const phone of phones) phone.wire = world.connect(phone.client)
    world.run(50_000)
    const before = structuredClone(frames)
    world.run(10_000)
    const { cards } = (world.room.state.match!.state as State).circles[0].secrets
    return { before, after: frames, spy: Object.keys(cards).find((seat) => cards[seat].spy)! }
  }

  test.each([1, 2, 3, 4, 5])(
    'until the guess, the spy’s frames are an honest player’s at that location: seed %i',
    (seed) => {
      const [real, honest] = [framesTo(seed, (state) => state), framesTo(seed, turnedHonest)]
      expect([honest.spy === real.spy, real.before[real.spy].length > 10]).toEqual([false, true])
      expect(real.before[real.spy]).toEqual(honest.before[real.spy])
      expect(real.after[real.spy]).not.toEqual(honest.after[real.spy])
    },
  )
})

describe('All spies', () => {
  function allSpies(settings = {}) {
    const game = dealt({ settings: { allSpies: true, ...settings } })
    while (!areAllSpies(game.state.secrets.cards)) game.nextRound()
    game.do(TABLE, 'begin')
    return game
  }

  test('is one round in 20', () => {
    const step = {
      settings: v.parse(spyfall.settings, { allSpies: true }),
      random: seededRandom(1),
    }
    const stock = { locations: places(2), recent: [], streaks: {} }
    const deals = Array.from({ length: 20_000 }, () => drawDeal(['a', 'b', 'c'], stock, step))
    expect(deals.filter(({ cards }) => areAllSpies(cards)).length / deals.length).toBeCloseTo(
      0.05,
      2,
    )
  })

  test('is announced as a round with one spy', () => {
    expect(allSpies().match.view('s1')).toMatchObject({ round: { spies: 1 }, card: { spy: true } })
  })

  test.each([{}, { lastChance: true }, { wrongAccusationLoses: true }])(
    'ends with an accusation, and nobody scores: %j',
    (settings) => {
      const game = allSpies(settings)
      game.accuse('s2')
      expect([game.result.ending, game.result.points, game.state.played]).toEqual([
        'all-spies',
        {},
        [],
      ])
    },
  )

  test('ends when time runs out, also in a vote with no majority', () => {
    for (const inVote of [false, true]) {
      const game = allSpies()
      if (inVote) game.do('s1', 'callVote')
      game.match.tick(ROUND_MS)
      if (inVote) game.do(TABLE, 'closeVote')
      expect(game.result.ending).toBe('all-spies')
    }
  })

  test('leaves the streaks and the recent locations as they were', () => {
    const game = allSpies()
    const { streaks, recent } = game.state
    game.nextRound()
    expect(game.state).toMatchObject({ streaks, recent })
  })
})
