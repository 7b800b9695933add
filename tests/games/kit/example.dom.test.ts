import 'fake-indexeddb/auto'
import { enableAutoUnmount, mount } from '@vue/test-utils'
import { is } from 'valibot'
import { afterEach, expect, test, vi } from 'vitest'
import { markRaw, nextTick, shallowRef } from 'vue'
import { lowball } from '../../../examples/lowball/rules/game'
import { screens } from '../../../examples/lowball/ui/screens'
import { fakeMatch } from '../../support/match'
import { startMatch } from '../../support/rules'

enableAutoUnmount(afterEach)

test('the example’s form sends a change, and stores it for the next room', async () => {
  const lobby = markRaw({ steers: true, setup: shallowRef({ timed: true }), configure: vi.fn() })
  await mount(screens.Setup, { props: { lobby } }).get('input').setValue(false)
  expect(lobby.configure.mock.calls).toEqual([[{ timed: false }]])
  await expect.poll(screens.storedSettings, { timeout: 60_000 }).toEqual({ timed: false })
})

test('the example shows the time left, whom it waits for, and then the scores', async () => {
  const game = startMatch(lowball, { players: 3 })
  const match = fakeMatch({ view: game.view('s1'), seat: 's1', now: 500 })
  const phone = mount(screens.Phone, { props: { match } })
  expect(phone.get('[data-testid=clock]').text()).toBe('0:20')
  expect(phone.text()).toContain('Waiting for Player 2 and Player 3')
  await phone.get('button').trigger('click')
  game.act('s1', match.sent[0])
  game.tick(20_000)
  match.view.value = game.view('s1')
  await nextTick()
  expect(phone.get('h2').text()).toBe('Player 1 wins')
  expect(phone.findAll('td').map((cell) => cell.text())).toEqual(['1', '+1', '1'])
  expect(is(screens.shapes.view, match.view.value)).toBe(true)
  expect(['s1', 's4'].map((seat) => lowball.isDealtIn(game.state, seat))).toEqual([true, false])
})
