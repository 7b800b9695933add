import { describe, expect, test } from 'vitest'
import { joust } from '../../../src/games/joust/rules/game'
import { ROLE_IDS } from '../../../src/games/joust/rules/ids'
import { deckOf } from '../../../src/games/joust/rules/roles/deal'
import { plans } from '../../../src/games/joust/ui/evening'
import { startMatch } from '../../support/rules'
import { all, arena, justRoles } from './arena'

const bonus = (game) => game.column('rolePoints')[0]

test('a Villager gains 2 as the last one standing, and not by going out with the last other', () => {
  for (const [dying, points] of [
    [['s2'], 2],
    [['s1', 's2'], 0],
  ]) {
    const game = arena({ cast: ['villager'] })
    game.finish(all(dying, 17))
    expect(bonus(game)).toBe(points)
  }
})

describe('Troll', () => {
  /** Gives the damage of a burst that has just ended. */
  function burst(game) {
    const before = game.damage('s1')
    game.run(500, { s1: 4 })
    while (game.fighter('s1').hurting) game.run(100)
    return game.damage('s1') - before
  }

  test('heals a burst 8 s after it ends', () => {
    const game = arena({ cast: ['troll'] })
    const damage = burst(game)
    game.run(7900)
    expect([damage > 0, game.damage('s1')]).toEqual([true, damage])
    game.run(100)
    expect(game.me('s1').health).toBe(100)
  })

  test('never heals a burst that another followed in time', () => {
    const game = arena({ cast: ['troll'] })
    const first = burst(game)
    game.run(7000)
    burst(game)
    game.run(20_000)
    expect(game.damage('s1')).toBeCloseTo(first)
  })

  test('cannot outlast the stand-off', () => {
    const game = arena({ cast: ['troll'] })
    game.finish()
    expect(game.column('points')).toEqual([0, 0])
  })
})

describe('Siblings', () => {
  const pair = () => arena({ players: 5, cast: ['siblings', 'siblings'] })

  test('know each other, and each takes two thirds of the other’s damage', () => {
    const game = pair()
    game.run(1000, { s1: 4, s3: 4 })
    expect([game.me('s1').role!.mark, game.me('s2').role!.mark]).toEqual(['s2', 's1'])
    for (const seat of ['s1', 's2']) expect(game.damage(seat)).toBeCloseTo(game.damage('s3') / 1.5)
  })

  test('die together, and win together', () => {
    const [lost, won] = [pair(), pair()]
    lost.kill('s1')
    expect(lost.me('s2').health).toBe(0)
    won.kill(['s3', 's4', 's5'])
    won.run(600)
    expect(won.column('points')).toEqual([3, 3, 0, 0, 0])
  })

  test('one who is absent goes out alone, and shares no win', () => {
    const game = pair()
    game.run(1000)
    game.lock('s1')
    game.finish({ s1: null, ...all(['s3', 's4', 's5'], 17) })
    expect(game.column('points')).toEqual([0, 4, 1, 1, 1])
  })

  test('are one pair in one team, from 5 players', () => {
    const settings = { gameMode: 'roles', teams: 2, ...justRoles('siblings', 'ninja') }
    for (let seed = 0; seed < 20; seed++) {
      const match = startMatch(joust, { players: 5, seed, settings })
      const siblings = () =>
        match.players.filter(({ id }) => match.view(id).role?.id === 'siblings')
      expect(siblings()).toHaveLength(2)
      expect(new Set(siblings().map(({ id }) => match.state.teams[id])).size).toBe(1)
      match.act('s5', { type: 'watch', round: 1 })
      expect(siblings()).toEqual([])
    }
  })
})

describe('Bodyguard', () => {
  test.each([
    [5, 2, 4],
    [5, 3, 0],
    [6, 3, 4],
    [6, 4, 0],
    [20, 3, 4],
  ])('of %i players, a ward in place %i gives %i', (players, place, points) => {
    const game = arena({ players, cast: ['bodyguard'], marks: [`s${place}`] })
    for (const seat of game.seats.slice(1).reverse()) game.kill(seat)
    game.finish()
    expect(bonus(game)).toBe(points)
  })

  test('gains though dead, but not when absent, or for a ward who left', () => {
    const points = ['dies', 'locks', 'ward leaves'].map((what) => {
      const game = arena({ players: 3, cast: ['bodyguard'], marks: ['s2'] })
      if (what === 'locks') game.lock('s1')
      else game.kill('s1')
      if (what === 'ward leaves') game.match.presence('s2', 'left')
      game.finish({ s1: null, s3: 17 })
      return bonus(game)
    })
    expect(points).toEqual([4, 0, 0])
  })

  test('is given another ward when the first only watches', () => {
    const match = startMatch(joust, {
      players: 3,
      settings: { gameMode: 'roles', ...justRoles('bodyguard') },
    })
    const ward = match.view('s1').role.mark
    match.act(ward, { type: 'watch', round: 1 })
    expect(match.view('s1').role.mark).toBe(ward === 's2' ? 's3' : 's2')
  })
})

describe('Executioner', () => {
  const target = (game) => game.me('s1').role.mark

  test('gains 2 for each target, and is given another of the living', () => {
    const game = arena({ players: 20, cast: ['executioner'] })
    for (let left = 19; left > 0; left--) {
      expect([target(game) === 's1', game.me(target(game)).health]).toEqual([false, 100])
      game.kill(target(game))
    }
    game.finish()
    expect(bonus(game)).toBe(38)
  })

  test('gains nothing for another’s death, a leaver, or a target who goes out with them', () => {
    const game = arena({ players: 4, cast: ['executioner'], marks: ['s2'] })
    game.kill('s3')
    game.match.presence('s2', 'left')
    expect(target(game)).toBe('s4')
    game.finish(all(['s1', 's4'], 17))
    expect(bonus(game)).toBe(0)
  })
})

test.each([
  [29_000, 0],
  [30_000, 1],
  [65_000, 2],
])('a Survivor who lasts %i ms gains %i', (ms, points) => {
  for (const dying of ['s1', 's2']) {
    const game = arena({ cast: ['survivor'] })
    game.runTo(ms)
    game.finish({ [dying]: 17 })
    expect(bonus(game)).toBe(points)
  }
})

test('a Survivor gains nothing for time in which they were absent', () => {
  const game = arena({ players: 3, cast: ['survivor'] })
  game.runTo(25_000)
  game.finish({ s1: null })
  expect(bonus(game)).toBe(0)
})

test('a Masochist gains 1 for every 15 s under half health', () => {
  for (const [ms, points] of [
    [13_000, 0],
    [31_000, 2],
  ]) {
    const game = arena({ cast: ['masochist'] })
    game.run(40_000)
    while (game.damage('s1') <= 50) game.run(100, { s1: 3 })
    game.run(ms)
    game.finish({ s2: 17 })
    expect(bonus(game)).toBe(points)
  }
})

test('a Vulture gains 2 for each death within 5 s of the one before, while alive', () => {
  const game = arena({ players: 8, cast: ['vulture'] })
  const lasts = game.kill('s2')!
  for (const [gap, seat] of [
    [5000, 's3'],
    [5100, 's4'],
    [1000, 's5'],
    [1000, 's1'],
    [1000, 's6'],
  ]) {
    game.run(gap - lasts)
    game.kill(seat)
  }
  game.finish()
  expect(bonus(game)).toBe(4)
})

test('one-shot leaves out the roles that rest on toughness or health', () => {
  const deck = deckOf({ rolesLeftOut: [], sensitivity: 'one-shot' })
  expect(ROLE_IDS.filter((id) => !deck.includes(id))).toEqual([
    'beast',
    'beastHunter',
    'ironclad',
    'berserker',
    'troll',
    'siblings',
    'masochist',
  ])
})

test('a room or a programme that listed its roles has the new ones switched on', async () => {
  const old = { gameMode: 'roles', roles: ROLE_IDS.slice(0, 7) }
  const now = { gameMode: 'roles', rolesLeftOut: ['zombie'] }
  expect(joust.migrate!({ settings: old, state: null }, 1).settings).toEqual(now)
  expect(await plans.settingsFor(old)).toEqual(now)
})
