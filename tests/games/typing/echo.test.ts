import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_GUEST_FRAME_BYTES } from '../../../src/engine/limits'
import { byteLength } from '../../../src/engine/text'
import type { Action } from '../../../src/games/typing/rules/actions'
import { press } from '../../../src/games/typing/rules/board'
import { BACKSPACE, CHECK, ENTER } from '../../../src/games/typing/rules/keys'
import { ALLOWANCE_MS } from '../../../src/games/typing/rules/race'
import { MODE_IDS, type ModeId } from '../../../src/games/typing/rules/settings'
import type { TypingView } from '../../../src/games/typing/rules/shapes'
import { nextKey } from '../../../src/games/typing/rules/nextKey'
import { BEAT_MS, createEcho } from '../../../src/games/typing/ui/echo'
import { phoneOf } from './phone'
import { startRace } from './race'

function setUp(mode: ModeId, seed?: number) {
  const race = startRace(mode, { seed, amount: mode === 'countdown' ? 30 : undefined })
  const phone = phoneOf(race)
  const echo = createEcho(phone.match)
  return { race, echo, board: () => echo.run.value!.board, ...phone }
}

const step = fc.record({
  waitMs: fc.oneof(
    { weight: 9, arbitrary: fc.nat(400) },
    { weight: 1, arbitrary: fc.constantFrom(1999, 2000, 9000) },
  ),
  rightKeys: fc.nat(40),
  strayKeys: fc.array(fc.constantFrom('a', 'Z', 'é', '4', '’', ' ', ENTER, BACKSPACE), {
    maxLength: 3,
  }),
  upMs: fc.oneof(fc.nat(ALLOWANCE_MS), fc.constant(ALLOWANCE_MS)),
  downMs: fc.nat(ALLOWANCE_MS),
})

test('for any keys and any delay within the allowance, the phone’s board ends equal to the host’s', () => {
  const property = fc.property(
    fc.constantFrom(...MODE_IDS),
    fc.nat(),
    fc.array(step, { maxLength: 25, size: 'max' }),
    (mode, seed, steps) => {
      const { race, echo, match, board, pass, publish } = setUp(mode, seed)
      const startsAt = race.now
      const up: { at: number; action: Action }[] = []
      const down: { at: number; view: TypingView }[] = []
      let undelayed = race.board()
      const typed = (key: string) =>
        (undelayed = press(race.own().course, undelayed, key, race.now - startsAt))

      function wait(ms: number, downMs: number) {
        const until = race.now + ms
        while (up[0] && up[0].at <= until) {
          pass(Math.max(0, up[0].at - race.now))
          race.act('s1', up.shift()!.action)
          down.push({ at: race.now + downMs, view: race.view('s1') })
        }
        pass(until - race.now)
        while (down[0] && down[0].at <= until) match.view.value = down.shift()!.view
      }

      for (const { waitMs, rightKeys, strayKeys, upMs, downMs } of steps) {
        wait(waitMs, downMs)
        for (let count = 0; count < rightKeys + strayKeys.length; count++) {
          const key = strayKeys[count - rightKeys] ?? nextKey(echo.run.value!.course, board())
          echo.type([key])
          typed(key)
        }
        echo.beat()
        expect(board()).toEqual(typed(CHECK))
        up.push(...match.sent.splice(0).map((action) => ({ at: race.now + upMs, action })))
      }

      wait(40_000, 0)
      echo.beat()
      expect(board()).toEqual(race.board())
      expect(race.board()).toEqual(typed(CHECK))
      publish()
      expect(board()).toEqual(race.board())
    },
  )
  fc.assert(property, { seed: 20, numRuns: 100 })
})

test('a key shows at once, and is sent with the others at the next beat', () => {
  const { echo, match, board, pass } = setUp('classic')
  echo.type(['a'])
  pass(20)
  echo.type(['7', 'b'])
  expect([board().buffer, match.sent]).toEqual(['ab', []])
  echo.beat()
  echo.beat()
  expect(match.sent).toEqual([
    {
      type: 'keys',
      after: 0,
      strokes: [
        ['a', 13_000],
        ['b', 13_020],
      ],
    },
  ])
})

test('with no key, a beat finds the time-out within 100 ms and reports it', () => {
  const { race, echo, board, pass, deliver } = setUp('rhythm')
  expect(BEAT_MS).toBeLessThanOrEqual(100)
  pass(1999)
  echo.beat()
  expect(board().end).toBeNull()
  pass(1)
  echo.beat()
  deliver()
  expect(race.board().end).toEqual({ how: 'aborted', at: 2000 })
})

test('keys that a dead link lost are sent again, in frames that fit', () => {
  const { race, echo, match, board, deliver } = setUp('classic')
  echo.type([...'lost'])
  echo.beat()
  match.sent.length = 0
  match.connected.value = false
  echo.type([...'𐐨\b'.repeat(300)])
  echo.beat()
  match.connected.value = true
  echo.beat()
  const largest = Math.max(...match.sent.map((action) => byteLength(JSON.stringify(action))))
  expect(largest).toBeLessThan(MAX_GUEST_FRAME_BYTES * 0.75)
  deliver()
  expect(race.own()).toMatchObject({ keys: 604, board: board() })
  expect(board().buffer).toBe('lost')
})

test('keys that the host never counts are sent again by themselves', () => {
  const { race, echo, match, pass, deliver } = setUp('classic')
  echo.type(['a'])
  echo.beat()
  match.sent.length = 0
  pass(1000)
  echo.beat()
  deliver()
  expect(race.board()).toMatchObject({ buffer: 'a', keyAt: 0 })
})

test('a pause takes no keys, and loses none that were on their way', () => {
  const { race, echo, match, deliver } = setUp('classic')
  echo.type(['a'])
  echo.beat()
  race.paused = match.paused.value = true
  deliver()
  echo.type(['b'])
  race.paused = match.paused.value = false
  echo.beat()
  deliver()
  expect(race.board().buffer).toBe('a')
})

test('a host that comes back from a crash is sent the keys that it forgot', () => {
  const { race, echo, publish, deliver } = setUp('classic')
  const saved = race.state
  echo.type([...'abc'])
  echo.beat()
  deliver()
  race.state = saved
  publish()
  echo.beat()
  deliver()
  expect(race.board().buffer).toBe('abc')
})

test('a page that was reloaded goes on from the host’s board', () => {
  const { race, echo, match, deliver } = setUp('classic')
  echo.type([...'ab'])
  echo.beat()
  deliver()
  echo.stop()
  const reloaded = createEcho(match)
  reloaded.type(['c'])
  reloaded.beat()
  deliver()
  expect(race.board().buffer).toBe('abc')
})
