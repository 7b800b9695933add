import { expect, test } from 'vitest'
import { ROLE_IDS } from '../../../src/games/joust/rules/ids'
import { arena, type Arena } from './arena'

const SILENT = { s1: null }
const lock = (game: Arena) => game.match.act('s1', { type: 'away', round: 1 })

test('a player is absent once fewer than half of 2 s of readings have come', () => {
  const game = arena()
  game.run(5000)
  game.run(1000, SILENT)
  expect(game.play().cards[0].graceEndsAt).toBeNull()
  game.run(100, SILENT)
  expect(game.play().cards[0].graceEndsAt).toBe(game.match.now + 10_000)
})

test.each([
  [[0, 0, null], 0],
  [[0, null, null], 4],
])('readings in the pattern %j cost %d deaths in 30 s', (pattern, deaths) => {
  const game = arena({ roundDuration: 30 })
  for (let beat = 0; game.playing(); beat++) game.run(100, { s1: pattern[beat % 3] })
  expect(game.column('deaths')[0]).toBe(deaths)
})

test('readings that all come 1.9 s late cost nothing but a little grace at the start', () => {
  const game = arena({ roundDuration: 30 })
  while (game.playing()) {
    game.run(100, SILENT)
    game.read('s1', 0, game.match.now - 1900)
  }
  expect(game.column('deaths')).toEqual([0, 0])
})

test('grace is 10 s for the whole round, and then a death comes at once and every 5 s', () => {
  const game = arena()
  game.run(4100, SILENT)
  game.run(3000)
  expect(game.fighter('s1').attendance).toMatchObject({ absentSince: null, graceMs: 6000 })
  const deathsAfter = (ms: number) => (game.run(ms, SILENT), game.me('s1').deathCount)
  expect([7000, 100, 4900, 100, 5000].map(deathsAfter)).toEqual([0, 1, 1, 2, 3])
  game.run(5000)
  expect(game.me('s1')).toMatchObject({ health: 100, deathCount: 3, graceEndsAt: null })
})

test('a locked phone gets no grace', () => {
  const game = arena()
  game.run(1000)
  lock(game)
  expect(game.me('s1').deathCount).toBe(1)
  game.run(5000, SILENT)
  expect(game.me('s1').deathCount).toBe(2)
})

test('a phone locked in a pause loses nothing if it is back for the rest, and has no grace if not', () => {
  for (const [force, deaths] of [
    [0, 0],
    [null, 1],
  ]) {
    const game = arena()
    game.run(1000)
    game.match.paused = true
    lock(game)
    game.match.paused = false
    game.run(1100, { s1: force })
    expect(game.me('s1').deathCount).toBe(deaths)
  }
})

test.each([null, ...ROLE_IDS])('absence puts out a player whose role is %s, for good', (role) => {
  const game = arena({ players: 3, cast: [role, role === 'beastHunter' ? 'beast' : null] })
  game.run(11_000, SILENT)
  expect(game.me('s1').health).toBe(100)
  game.run(100, SILENT)
  expect(game.me('s1')).toMatchObject({ health: 0, respawnAt: null })
})

test.each(['death-count', 'classic', 'roles'] as const)(
  'in %s, locking the phone or leaving the network never beats holding still',
  (gameMode) => {
    for (let seed = 1; seed <= 8; seed++) {
      const pointsOf = (how: 'still' | 'locked' | 'offline') => {
        const game = arena({ gameMode, players: 4, seed, roundDuration: 30, phase: 'drawn' })
        const others = { s2: 2.2, s3: 4 + seed, s4: 3.9 }
        game.run((seed - 1) * 700, others)
        if (how === 'locked') lock(game)
        game.finish({ ...others, s1: how === 'still' ? 0 : null })
        return game.column('points')[0]
      }
      expect(Math.max(pointsOf('locked'), pointsOf('offline'))).toBeLessThanOrEqual(
        pointsOf('still'),
      )
    }
  },
)

test.each(['death-count', 'classic'] as const)('in %s, a player who is gone ranks last', (mode) => {
  const game = arena({ gameMode: mode, players: 3, roundDuration: 30 })
  game.kill('s2')
  game.run(1000)
  game.match.presence('s1', 'left')
  expect(game.play().cards[0]).toMatchObject({ gone: true, health: 0 })
  game.finish()
  expect(game.column('points')).toEqual([0, 1, 2])
})

test('a player who is gone ranks last even when their team wins', () => {
  const game = arena({ gameMode: 'classic', players: 4, teams: 2 })
  game.match.presence('s1', 'left')
  game.finish({ s2: 17, s4: 17 })
  expect(game.column('points')).toEqual([0, 1, 3, 1])
})
