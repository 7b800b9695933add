import fc from 'fast-check'
import { expect, test } from 'vitest'
import { joust } from '../../../src/games/joust/rules/game'
import { ROLE_IDS } from '../../../src/games/joust/rules/ids'
import { startMatch, TABLE } from '../../support/rules'
import { arena, justRoles, type Arena } from './arena'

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
  expect(game.column('points')).toEqual([0, 1, 2, 1])
})

test.each([true, false])(
  'a phone that is silent from the start is out before anyone (it said so: %s)',
  (said) => {
    const match = startMatch(joust, { players: 2, settings: { gameMode: 'classic' } })
    for (const seat of ['s1', 's2']) match.act(seat, { type: 'ready', round: 1 })
    if (said) match.act('s1', { type: 'away', round: 1 })
    match.tick(3000)
    expect(match.view('s1')).toMatchObject({ me: { health: said ? 0 : 100 } })
    while (match.state.stage.phase === 'play') {
      match.tick(100)
      match.act('s2', { type: 'move', at: match.now, force: match.now > 5000 ? 17 : 0 })
    }
    expect(match.state.totalPoints).toEqual({ s1: 0, s2: 1 })
  },
)

test('a phone that is locked and unlocked within the countdown loses nothing', () => {
  const match = startMatch(joust, { players: 2, settings: { gameMode: 'classic' } })
  for (const seat of ['s1', 's2']) match.act(seat, { type: 'ready', round: 1 })
  for (const type of ['away', 'back']) match.act('s1', { type, round: 1 })
  match.tick(3500)
  expect(match.view('s1')).toMatchObject({ me: { health: 100, graceEndsAt: null } })
})

test.each([
  [null, [0, 1]],
  [0, [1, 0]],
])(
  'the last one standing, if absent, wins only by coming back (then sends %s)',
  (force, points) => {
    const game = arena({ gameMode: 'classic' })
    game.run(1000)
    game.run(2000, SILENT)
    game.kill('s2', 17, SILENT)
    game.run(3000, SILENT)
    expect(game.playing()).toBe(true)
    game.finish({ s1: force })
    expect(game.column('points')).toEqual(points)
  },
)

test('whenever a phone goes silent, and for however long, it scores no more than by holding still', () => {
  const beats = (max: number) => fc.nat(max).map((count) => count * 100)
  const other = fc.record({ from: beats(150), force: fc.constantFrom(3, 6, 17) })
  const plans = fc.record({
    gameMode: fc.constantFrom('death-count', 'classic', 'roles'),
    teams: fc.constantFrom(0, 2),
    others: fc.array(other, { minLength: 1, maxLength: 3 }),
    from: beats(100),
    lasting: fc.oneof(beats(150), fc.constant(Infinity)),
    locks: fc.boolean(),
    role: fc.constantFrom(
      'angel',
      'zombie',
      'ninja',
      'berserker',
      'villager',
      'troll',
      'bodyguard',
      'survivor',
      'masochist',
      'vulture',
    ),
  })
  fc.assert(
    fc.property(plans, ({ others, from, lasting, locks, role, ...settings }) => {
      const [absent, still] = [true, false].map((isAbsent) => {
        const game = arena({
          ...settings,
          players: others.length + 1,
          roundDuration: 30,
          ...justRoles(role),
        })
        while (game.playing()) {
          const at = game.elapsed()
          if (isAbsent && locks && at === from) lock(game)
          const forces = others.map((one, index) => [
            `s${index + 2}`,
            at >= one.from ? one.force : 0,
          ])
          const silent = isAbsent && at >= from && at < from + lasting
          game.run(100, { ...Object.fromEntries(forces), s1: silent ? null : 0 })
        }
        return game.column('points')[0]
      })
      return absent <= still
    }),
    { seed: 12, numRuns: 150 },
  )
})

test('nobody waits for a phone that is locked or has dropped, in this round or the next', () => {
  const match = startMatch(joust, { players: 4, settings: { gameMode: 'classic' } })
  match.act('s3', { type: 'ready', round: 1 })
  match.act('s3', { type: 'away', round: 1 })
  match.presence('s4', 'dropped')
  for (const round of [1, 2]) {
    expect(match.view(TABLE).entrants.map(({ status }) => status)).toEqual([
      'waiting',
      'waiting',
      'away',
      'away',
    ])
    for (const seat of ['s1', 's2']) match.act(seat, { type: 'ready', round })
    match.tick(1)
    expect(match.view(TABLE).cards.map(({ seat }) => seat)).toEqual(['s1', 's2'])
    match.tick(60_000)
  }
  match.act('s3', { type: 'back', round: 3 })
  match.presence('s4', 'returned')
  expect(match.view(TABLE).entrants.every(({ status }) => status === 'waiting')).toBe(true)
})
