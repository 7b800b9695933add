import { afterEach, expect, test, vi } from 'vitest'
import { joust } from '../../../src/games/joust/rules/game'
import { bots, playBot } from '../../../src/games/joust/ui/demo/bots'
import type { JoustMatch } from '../../../src/games/joust/ui/match'
import { fakeMatch } from '../../support/match'
import { seededRandom } from '../../support/random'
import { makePlayers, startMatch, TABLE } from '../../support/rules'

afterEach(() => vi.useRealTimers())

test.each(bots.demos!.map(({ id }) => id))(
  'bots play %s to its end, dying by their moves and never by absence',
  async (gameMode) => {
    vi.useFakeTimers()
    const demo = bots.demos!.find(({ id }) => id === gameMode)!
    const settings = { ...((await demo.settings()) as object), roundCount: 2 }
    const players = makePlayers(demo.bots + 1).map((one) => ({ ...one, kind: 'bot' as const }))
    const rules = startMatch(joust, { players, settings })
    if (demo.opening) rules.act(TABLE, demo.opening)
    const seats = rules.players.map(({ id }, at) => {
      const match = fakeMatch({ view: rules.view(id), seat: id })
      playBot(match as JoustMatch, seededRandom(at))
      return { id, match }
    })
    let absences = 0
    while (!joust.finished(rules.state) && rules.now < 700_000) {
      rules.tick(100)
      rules.act(TABLE, { type: 'beat' })
      for (const { id, match } of seats) {
        const view = (match.view.value = rules.view(id))
        match.time = rules.now
        if (view.phase === 'play' && view.me?.graceEndsAt) absences++
      }
      vi.advanceTimersByTime(100)
      for (const { id, match } of seats) {
        for (const action of match.sent.splice(0))
          expect(rules.act(id, action)).not.toBe('bad-action')
      }
    }
    expect([joust.finished(rules.state), absences]).toEqual([true, 0])
    expect(rules.state.last?.scores.some(({ deaths }) => deaths > 0)).toBe(true)
    expect(Object.values(rules.state.totalPoints).some((points) => points > 0)).toBe(true)
  },
)
