import { expect, test } from 'vitest'
import { joust } from '../../../src/games/joust/rules/game'
import { arena, type Arena } from './arena'

/** Plays out a round in which each seat dies this often. */
function playDeaths(game: Arena, deaths: number[]) {
  for (let life = 1; life <= Math.max(...deaths); life++) {
    game.kill(deaths.flatMap((count, at) => (count >= life ? `s${at + 1}` : [])))
    game.run(5000)
  }
  game.finish()
}

test('a death counts, and the respawn comes at exactly 5 s with no damage and no protection', () => {
  const game = arena()
  game.kill('s1')
  game.run(4999, { s1: 17 })
  expect(game.me('s1')).toMatchObject({ health: 0, deathCount: 1 })
  game.match.tick(1)
  expect(game.me('s1')).toMatchObject({ health: 100, deathCount: 1, respawnAt: null })
  expect(game.kill('s1', 8)).toBe(900)
})

test('only the dying player is cued to wait, and everyone is cued for the respawn', () => {
  const game = arena()
  game.kill('s2', 8)
  game.run(5000)
  expect(game.match.cues).toEqual([
    { audience: 's2', cue: { type: 'player:respawn-pending', respawnIn: 5000 } },
    {
      audience: 'all',
      cue: { type: 'player:respawn', id: 's2', name: 'Player 2', number: 2, gameTime: 5900 },
    },
  ])
})

test.each([
  [24_999, true],
  [25_000, false],
  [25_001, false],
])('a death at %d ms of 30 s brings a respawn: %s', (at, respawns) => {
  const game = arena({ roundDuration: 30, sensitivity: 'one-shot' })
  game.runTo(24_900)
  game.runTo(at, { s1: null })
  game.read('s1', 17)
  expect(game.me('s1').respawnAt !== null).toBe(respawns)
  game.runTo(30_400)
  expect(game.me('s1')).toMatchObject({ health: respawns ? 100 : 0, deathCount: 1 })
  expect(game.match.cues).toHaveLength(respawns ? 2 : 0)
})

test('a result is settled 500 ms after the end, with late readings from before it', () => {
  const game = arena({ players: 3, roundDuration: 30, sensitivity: 'one-shot' })
  game.runTo(29_900)
  game.match.tick(599)
  game.read('s1', 17, game.startsAt + 30_000)
  game.read('s2', 17, game.startsAt + 30_001)
  expect(game.playing()).toBe(true)
  game.match.tick(1)
  expect(game.column('deaths')).toEqual([1, 0, 0])
})

test('2, 4, 4 and 7 deaths score 3, 1, 1 and 0', () => {
  const game = arena({ players: 4 })
  playDeaths(game, [2, 4, 4, 7])
  expect(game.column('deaths')).toEqual([2, 4, 4, 7])
  expect(game.column('points')).toEqual([3, 1, 1, 0])
})

test('when all are tied, nobody scores and the match is shared', () => {
  const game = arena({ players: 3, roundCount: 1, roundDuration: 30 })
  playDeaths(game, [2, 2, 2])
  expect(game.column('points')).toEqual([0, 0, 0])
  expect(joust.standings(game.match.state)).toEqual([['s1', 's2', 's3']])
})

test('totals add up over three rounds, highest first, and decide the match', () => {
  const game = arena({ players: 3, roundDuration: 30 })
  const totals = () => game.board().rows.map(({ seat, totalPoints }) => `${seat} ${totalPoints}`)
  expect(joust.standings(game.match.state)).toEqual([])
  playDeaths(game, [0, 1, 2])
  expect(totals()).toEqual(['s1 2', 's2 1', 's3 0'])
  game.begin()
  playDeaths(game, [2, 1, 0])
  expect([totals(), joust.finished(game.match.state)]).toEqual([['s1 2', 's2 2', 's3 2'], false])
  game.begin()
  playDeaths(game, [1, 1, 0])
  expect([totals(), joust.finished(game.match.state)]).toEqual([['s3 4', 's1 2', 's2 2'], true])
  expect(joust.standings(game.match.state)).toEqual([['s3'], ['s1', 's2']])
})

test('nothing of a round is left over for the next round or match', () => {
  const game = arena({ players: 3, roundDuration: 30, phase: 'drawn' })
  const fresh = game.play().cards
  game.runTo(24_000, { s1: 17, s3: null })
  game.finish({ s1: 17, s2: 4, s3: null })
  const cues = game.match.cues.length
  game.begin()
  expect(game.play()).toMatchObject({ round: 2, fast: false, cards: fresh })
  expect(game.fighter('s3').attendance.graceMs).toBe(10_000)
  expect(game.kill('s2', 8)).toBe(900)
  game.run(4000)
  expect(game.match.cues).toHaveLength(cues + 1)
  expect(arena().match.state).toMatchObject({ number: 1, totalPoints: {}, last: null })
})

test('Death Count deals no roles, and has no stand-off', () => {
  const game = arena({ roundDuration: 300 })
  game.runTo(130_000)
  expect(game.me('s1')).toMatchObject({ role: null, health: 100 })
})
