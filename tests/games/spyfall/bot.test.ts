import { afterEach, expect, test, vi } from 'vitest'
import { bots } from '../../../src/games/spyfall/ui/bot/bots'
import { fakeMatch } from '../../support/match'
import { seededRandom } from '../../support/random'
import { dealt } from './round'

const STEP_MS = 250

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

/** The demo's table, with a bot in each of `seats`, until its result. */
async function playDemo(seed: number, seats: string[]) {
  vi.useFakeTimers()
  vi.spyOn(Math, 'random').mockImplementation(seededRandom(seed))
  const game = dealt({ seed, players: 5, settings: (await bots.demo.settings()) as object })
  const matches = seats.map((seat) => fakeMatch({ view: game.match.view(seat), seat }))
  const stops = matches.map((match) => bots.play(match))
  const refusals = new Set<string | null>()
  while (game.phase.is !== 'result' && game.match.now < 600_000) {
    for (const match of matches) {
      match.view.value = game.match.view(match.seat!)
      match.time = game.match.now
    }
    vi.advanceTimersByTime(STEP_MS)
    game.match.tick(STEP_MS)
    for (const { seat, sent } of matches) {
      for (const action of sent.splice(0)) refusals.add(game.match.act(seat!, action))
    }
    // A person who does no more than they must.
    if (!seats.includes('s1')) {
      game.act('s1', 'ready')
      game.act('s1', 'vote', { for: null })
    }
  }
  for (const stop of stops) stop()
  return { game, refusals }
}

test.each([1, 2, 3, 4, 5])(
  'bots talk, and end a round within two minutes (seed %i)',
  async (seed) => {
    const { game, refusals } = await playDemo(seed, ['s1', 's2', 's3', 's4', 's5'])
    expect(game.match.now).toBeLessThan(120_000)
    expect(game.result.ending).toMatch(/caught|-guess/)
    expect(new Set(game.state.log.map(({ question }) => question)).size).toBeGreaterThanOrEqual(5)
    expect(new Set(game.state.log.map(({ asked }) => asked)).size).toBe(5)
    expect([...refusals].filter((code) => code !== null && code !== 'stale')).toEqual([])
    expect(vi.getTimerCount()).toBe(0)
  },
)

test.each([1, 2, 3])(
  'a person who never takes a turn does not stall them (seed %i)',
  async (seed) => {
    const { game } = await playDemo(seed, ['s2', 's3', 's4', 's5'])
    expect(game.match.now).toBeLessThan(130_000)
  },
)
