import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { playTyping } from '../../../src/games/typing/ui/bot'
import { seededRandom } from '../../support/random'
import { phoneOf } from './phone'
import { dealRace } from './race'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

test.each([
  ['countdown', 'time-up'],
  ['speedRun', 'finished'],
  ['rhythm', 'aborted'],
  ['classic', 'finished'],
  ['sentence', 'finished'],
] as const)('a bot gets ready and plays %s to its end', (mode, how) => {
  const race = dealRace(mode)
  const { match, pass, deliver } = phoneOf(race)
  const stop = playTyping(match, seededRandom(3))
  for (let step = 0; step < 3000 && match.view.value.phase !== 'over'; step++) {
    pass(100)
    vi.advanceTimersByTime(100)
    deliver()
  }
  expect(race.board().end?.how).toBe(how)
  expect(race.board().tally.words).toBeGreaterThan(0)
  stop()
  expect(vi.getTimerCount()).toBe(0)
})
