import { describe, expect, test } from 'vitest'
import { joust } from '../../../src/games/joust/rules/game'
import { ROLE_IDS } from '../../../src/games/joust/rules/ids'
import { seededRandom } from '../../support/random'
import { SPECTATOR, startMatch, TABLE } from '../../support/rules'
import { arena, justRoles, type Arena } from './arena'
import { model } from './model'

/** The damage of one reading at a level of 2.75, which is 2.9 for a toughness of 1. */
function probe(game: Arena) {
  const before = game.damage('s1')
  game.run(100, { s1: 2.75 * 5 })
  return game.damage('s1') - before
}

test('the Beast has toughness 1.5', () => {
  expect(probe(arena({ cast: ['beast'] }))).toBeCloseTo(2.9 / 1.5)
})

describe('the Beast Hunter', () => {
  const hunt = () => arena({ players: 4, cast: ['beastHunter', 'beast', 'ninja', 'ninja'] })

  test('knows who the Beast is, and nobody else does', () => {
    const game = hunt()
    expect(game.me('s1').role).toEqual({ id: 'beastHunter', mark: 's2' })
    expect(game.me('s3').role).toEqual({ id: 'ninja', mark: null })
  })

  test.each([
    [['s2', 's1', 's3'], 3, 4],
    [['s1', 's2', 's3'], 0, 0],
    [['s3', 's4', 's1'], 0, 2],
  ])('with deaths in the order %j gets %d role points, %d in all', (order, bonus, points) => {
    const game = hunt()
    for (const seat of order) game.kill(seat)
    game.finish()
    expect([game.column('rolePoints')[0], game.column('points')[0]]).toEqual([bonus, points])
  })
})

test('the Angel’s first lethal blow leaves 10 health and 3 s without damage', () => {
  const game = arena({ cast: ['angel'] })
  game.run(500, { s1: 17 })
  expect(game.me('s1')).toMatchObject({ health: 10, power: { from: game.match.now } })
  expect(game.kill('s1')).toBe(3000)
})

test('the Ironclad’s tap gives toughness 2 for 5 s, once a round', () => {
  const game = arena({ cast: ['ironclad', 'beast'] })
  const tap = (seat: string) => game.match.act(seat, { type: 'power', round: game.play().round })
  expect([tap('s2'), tap('s1'), game.me('s2').power]).toEqual([null, null, null])
  game.run(4800)
  expect(probe(game)).toBeCloseTo(1.45)
  game.run(100)
  expect(game.damage('s1')).toBeCloseTo(1.45 + 2.9)
  const isOnAfterTap = () => (tap('s1'), game.me('s1').power!.from === game.match.now)
  expect(isOnAfterTap()).toBe(false)
  game.finish({ s2: 17 })
  game.begin()
  expect(isOnAfterTap()).toBe(true)
})

test('the Berserker has toughness 3 for 3 s from the end of a burst, not renewed meanwhile', () => {
  const game = arena({ cast: ['berserker'] })
  expect(probe(game)).toBeCloseTo(2.9)
  game.run(500)
  const rage = { from: game.match.now, until: game.match.now + 3000 }
  expect(probe(game)).toBeCloseTo(2.9 / 3)
  game.run(2800)
  expect(game.me('s1').power).toEqual(rage)
  expect(probe(game)).toBeCloseTo(2.9)
  game.run(500)
  expect(game.me('s1').power?.from).toBe(game.match.now)
})

test.each([
  ['slow', 3.5],
  ['fast', 7],
] as const)('the Ninja’s %s limit is %d, and any excess kills', (phase, limit) => {
  const game = arena({ cast: ['ninja'], phase })
  game.run(2000, { s1: limit })
  expect(game.me('s1').health).toBe(100)
  expect(game.kill('s1', limit + 0.01)).toBe(100)
})

describe('the Vampire', () => {
  const crypt = () => arena({ players: 4, cast: ['vampire', 'ninja', 'ninja', 'ninja'] })

  test.each([
    [29_999, false],
    [30_000, true],
    [34_999, true],
    [35_000, false],
  ])('is fed by a death at %d ms, even one that comes late: %s', (at, fed) => {
    const game = crypt()
    game.runTo(at - 200)
    game.run(100, { s2: 17 })
    game.run(400, { s2: null })
    game.read('s2', 17, game.startsAt + at)
    game.runTo(35_500)
    expect(game.me('s1').health).toBe(fed ? 100 : 0)
    game.finish({ s3: 17, s4: 17 })
    expect(game.column('rolePoints')[0]).toBe(fed ? 3 : 0)
  })

  test('gets 3 points for each bloodlust that is fed, and dies as one ends unfed', () => {
    const game = arena({ players: 6, cast: ['vampire'] })
    game.runTo(30_000)
    game.kill(['s2', 's3'])
    expect(game.me('s1').fulfilled).toBe(true)
    game.runTo(60_000)
    expect(game.me('s1').fulfilled).toBe(false)
    game.kill('s4')
    game.runTo(96_000)
    expect(game.fighter('s1').life).toMatchObject({ is: 'dead', since: game.startsAt + 95_000 })
    game.finish({ s5: 17 })
    expect([game.column('rolePoints')[0], game.column('points')[0]]).toEqual([6, 9])
  })
})

test('the Zombie respawns once at half health, and the round waits for it', () => {
  const game = arena({ cast: ['zombie'] })
  game.kill('s1')
  game.run(4999)
  expect([game.me('s1').health, game.play().decided]).toEqual([0, false])
  game.match.tick(1)
  expect(game.me('s1')).toMatchObject({ health: 50, deathCount: 0 })
  game.kill('s1')
  expect([game.me('s1').respawnAt, game.play().decided]).toEqual([null, true])
})

describe('the deal', () => {
  function deal(players: number, seed: number, roles = ROLE_IDS) {
    const match = startMatch(joust, {
      players,
      seed,
      settings: { gameMode: 'roles', ...justRoles(...roles) },
    })
    const roleOf = (seat: string) => {
      const view = match.view(seat)
      return view.phase === 'ready' ? view.role?.id : view.phase === 'play' && view.me?.role?.id
    }
    return { match, roleOf, dealt: match.players.map(({ id }) => roleOf(id)) }
  }

  test('runs the deck out before it repeats, with one Beast at most and no Hunter without it', () => {
    for (let seed = 0; seed < 190; seed++) {
      const players = 2 + (seed % 19)
      const { dealt } = deal(players, seed)
      const siblings = dealt.filter((id) => id === 'siblings').length
      expect(players < 5 ? [0] : [0, 2]).toContain(siblings)
      const single = dealt.filter((id) => id !== 'siblings')
      expect(new Set(single).size).toBe(Math.min(single.length, ROLE_IDS.length - 1))
      expect(dealt).not.toContain(undefined)
      const beasts = dealt.filter((id) => id === 'beast').length
      expect(beasts).toBeLessThanOrEqual(1)
      if (dealt.includes('beastHunter')) expect(beasts).toBe(1)
    }
  })

  test('uses only the chosen deck', () => {
    expect(deal(3, 1, ['beastHunter', 'ninja']).dealt).toEqual(['ninja', 'ninja', 'ninja'])
    expect(deal(3, 1, ['beast']).dealt.filter(Boolean)).toEqual(['beast'])
  })

  test('gives a Hunter another role when the round begins without its Beast', () => {
    const { match, dealt, roleOf } = deal(3, 1, ['beast', 'beastHunter'])
    const hunters = match.players.filter((_, at) => dealt[at] === 'beastHunter').map(({ id }) => id)
    for (const seat of hunters) match.act(seat, { type: 'ready', round: 1 })
    match.act(TABLE, { type: 'begin', round: 1 })
    expect(hunters.map(roleOf).sort()).toEqual(['beast', 'beastHunter'])
  })

  test('is fresh each round, and the scoreboard reveals the last one', () => {
    const game = arena({ gameMode: 'roles', players: 8 })
    const roles = () => game.match.players.map(({ id }) => game.me(id).role?.id)
    const first = roles()
    game.finish()
    expect(Object.fromEntries(game.board().rows.map((row) => [row.seat, row.round?.role]))).toEqual(
      Object.fromEntries(first.map((role, at) => [`s${at + 1}`, role])),
    )
    game.begin()
    expect(roles()).not.toEqual(first)
  })
})

test('no view depends on another player’s role, or on when the tempo will change', () => {
  const random = seededRandom(3)
  const game = arena({ gameMode: 'roles', players: 8, phase: 'drawn' })
  const seats = game.match.players.map(({ id }) => ({ seat: id, steers: false }))
  do {
    game.run(1700, { s1: 2.4, s2: 4 })
    for (const who of [TABLE, SPECTATOR, ...seats]) {
      const twin = model.twin(game.match.state, who, game.match.settings, random)
      expect(twin).not.toEqual(game.match.state)
      expect(joust.view(twin, who, game.match.settings)).toEqual(game.match.view(who))
    }
  } while (game.playing())
})
