import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { spyfall } from '../../../src/games/spyfall/rules/game'
import { TABLE } from '../../support/rules'
import { asking, dealt, places, type Game } from './round'

const rolesOf = (game: Game) =>
  Object.values(game.state.secrets.cards).flatMap((card) => (card.spy ? [] : [card.role]))

/** Pearson's statistic against an even spread. */
function unevenness(counts: number[]) {
  const even = counts.reduce((sum, count) => sum + count) / counts.length
  return counts.reduce((sum, count) => sum + (count - even) ** 2 / even, 0)
}

describe('settings', () => {
  const accepts = (settings: object) => v.safeParse(spyfall.settings, settings).success

  test('the defaults are eight spoken minutes on Expanded, scored, with no house rule', () => {
    expect(spyfall.setup(v.parse(spyfall.settings, {}))).toEqual({
      options: {
        minutes: 8,
        questions: 'spoken',
        addTime: true,
        keepScore: true,
        spies: 1,
        shortList: 0,
        inTheDark: false,
        allSpies: false,
        wrongAccusationLoses: false,
        earlyGuess: false,
        lastChance: false,
        showOfHands: false,
        circles: 'off',
      },
      packs: [{ id: 'expanded', size: 50 }],
      locations: 50,
    })
  })

  test('a round lasts from 1 to 15 whole minutes', () => {
    const lengths = [0, 1, 1.5, 15, 16].filter((minutes) => accepts({ minutes }))
    expect(lengths).toEqual([1, 15])
  })

  test('from 2 to 500 locations are in play, and no two share a name', () => {
    const sizes = [1, 2, 500, 501].filter((size) => accepts({ locations: places(size) }))
    expect(sizes).toEqual([2, 500])
    expect(accepts({ locations: [...places(2), ...places(1)] })).toBe(false)
  })

  test('the list is alphabetical, and shows no roles', () => {
    const locations = ['zoo', 'Église', 'Bank'].map((name) => ({ name, roles: ['Cook'] }))
    expect(dealt({ settings: { locations } }).match.view(TABLE).places).toEqual(
      ['Bank', 'Église', 'zoo'].map((name) => ({ name, icon: null })),
    )
  })
})

describe('the deal', () => {
  test('two players are too few', () => {
    expect(() => dealt({ players: 2 })).toThrow('too-few-players')
  })

  test('all but the spy get the location and a different role of it', () => {
    const game = dealt({ players: 8 })
    expect(game.match.view(game.spy).card).toEqual({ spy: true })
    for (const seat of game.others) {
      expect(game.match.view(seat).card).toMatchObject({ spy: false, place: game.place })
    }
    expect(new Set(rolesOf(game)).size).toBe(7)
    expect(game.match.settings.locations[game.place]!.roles).toEqual(
      expect.arrayContaining(rolesOf(game)),
    )
  })

  test('roles repeat only as far as they must', () => {
    const game = dealt({ players: 7, settings: { locations: places(2, ['A', 'B', 'C', 'C']) } })
    expect(rolesOf(game).sort()).toEqual(['A', 'A', 'B', 'B', 'C', 'C'])
  })

  test('a location with no roles deals none', () => {
    const game = dealt({ players: 3, settings: { locations: places(2, []) } })
    expect(rolesOf(game)).toEqual([null, null])
  })

  test('two spies need the switch and seven players', () => {
    const spies = (players: number, twoSpies: boolean) =>
      dealt({ players, settings: { spies: twoSpies ? 2 : 1 } }).spies.length
    expect([spies(6, true), spies(7, true), spies(12, false)]).toEqual([1, 2, 1])
  })

  test.each([
    [2, 1],
    [3, 1],
    [7, 3],
    [10, 5],
    [14, 5],
  ])('of %i locations the last %i rest, even after rounds that ended early', (size, resting) => {
    const game = dealt({ settings: { locations: places(size) } })
    const played = [game.place]
    const gaps = new Set<number>()
    for (let round = 0; round < 200; round++) {
      game.nextRound()
      if (played.includes(game.place)) gaps.add(played.length - played.lastIndexOf(game.place))
      played.push(game.place)
    }
    expect(Math.min(...gaps)).toBe(resting + 1)
    expect(new Set(played).size).toBe(size)
  })

  test('the locations of the match before rest too', () => {
    const settings = { locations: places(4), recent: ['Place 1', 'Place 2', 'Gone', 'Place 3'] }
    const drawn = Array.from({ length: 40 }, (_, seed) => dealt({ settings, seed }).place)
    expect(new Set(drawn)).toEqual(new Set([0, 3]))
  })

  test('in 10,000 deals, the spy and the first asker are spread evenly and independently', () => {
    const SEATS = 6
    const tally = (size: number) => new Array<number>(size).fill(0)
    const [spies, askers, pairs, runs] = [tally(6), tally(6), tally(36), tally(30)]
    const game = dealt({ players: SEATS, settings: { locations: places(10) }, seed: 2024 })
    let last = 0
    for (let deals = 0; deals < 10_000; deals++) {
      game.act(TABLE, 'begin')
      const [spy, asker] = [game.seats.indexOf(game.spy), game.seats.indexOf(game.asker)]
      spies[spy]!++
      askers[asker]!++
      pairs[spy * SEATS + asker]!++
      // The last spy is drawn less often, by rule. Among the others there is no pattern.
      if (spy !== last) runs[last * (SEATS - 1) + ((spy - last + SEATS) % SEATS) - 1]!++
      last = spy
      game.act(TABLE, 'endRound')
      game.act(TABLE, 'nextRound', { without: [] })
    }
    expect(game.state.round.number).toBe(10_001)
    // The 99.9th percentiles of chi-squared, for 5, 35 and 29 degrees of freedom.
    expect(unevenness(spies)).toBeLessThan(20.5)
    expect(unevenness(askers)).toBeLessThan(20.5)
    expect(unevenness(pairs)).toBeLessThan(66.6)
    expect(unevenness(runs)).toBeLessThan(58.3)
  })
})

describe('the next round', () => {
  test('only the host deals it, only after a result, and once for a double tap', () => {
    const game = asking()
    expect(game.act(TABLE, 'nextRound', { without: [] })).toBe('stale')
    game.accuse(game.spy)
    expect(game.act('s1', 'nextRound', { without: [] })).toBe('not-steering')
    game.nextRound()
    expect(game.act(TABLE, 'nextRound', { without: [], round: 1 })).toBe('stale')
    expect(game.match.view(TABLE)).toMatchObject({
      round: { number: 2 },
      phase: { is: 'reveal', ready: [] },
      turn: null,
      tally: null,
    })
  })

  test('a late arrival watches, and plays from the next round', () => {
    const game = asking({ players: 3 })
    game.match.presence('s4', 'joined')
    expect(game.match.view('s4')).toEqual({ ...game.match.view(TABLE), hunches: [] })
    expect(game.act('s4', 'callVote')).toBe('not-in-round')
    game.nextRound()
    expect(game.seats).toEqual(['s1', 's2', 's3', 's4'])
  })

  test('it leaves out those who sit out or are left out, and needs three', () => {
    const game = asking()
    game.do(TABLE, 'endRound')
    game.match.players = game.match.players.map((it) => ({ ...it, sittingOut: it.id === 's1' }))
    expect(game.act(TABLE, 'nextRound', { without: ['s2', 's3'] })).toBe('too-few-players')
    game.nextRound(['s2'])
    expect(game.seats).toEqual(['s3', 's4', 's5'])
  })

  test('all 20 play', () => {
    const game = asking({ players: 19 })
    game.match.presence('s20', 'joined')
    game.nextRound()
    expect(game.seats.filter((seat) => game.match.view(seat).card)).toHaveLength(20)
  })
})
