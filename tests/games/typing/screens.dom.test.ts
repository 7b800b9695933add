import 'fake-indexeddb/auto'
import { enableAutoUnmount, mount, RouterLinkStub, type VueWrapper } from '@vue/test-utils'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { markRaw, nextTick, shallowRef } from 'vue'
import { stringifyWithContent } from '../../../src/engine/content'
import { typing } from '../../../src/games/typing/rules/game'
import RacePhone from '../../../src/games/typing/ui/race/RacePhone.vue'
import RaceTable from '../../../src/games/typing/ui/race/RaceTable.vue'
import PlayAgain from '../../../src/games/typing/ui/result/PlayAgain.vue'
import { storedSettings } from '../../../src/games/typing/ui/setup/choice'
import SoloPlay from '../../../src/games/typing/ui/solo/SoloPlay.vue'
import { fakeMatch } from '../../support/match'
import { TABLE } from '../../support/rules'
import { phoneOf } from './phone'
import { dealRace, startRace } from './race'

const HANG = { timeout: 60_000 }
const options = { attachTo: document.body, global: { stubs: { RouterLink: RouterLinkStub } } }
const press = (screen: VueWrapper, name: string) =>
  screen
    .findAll('button')
    .find((button) => button.text().startsWith(name))!
    .trigger('click')
const keydown = (key: string) =>
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))

enableAutoUnmount(afterEach)
afterEach(() => void vi.restoreAllMocks())

function soloOf(race: ReturnType<typeof dealRace>, playing = true) {
  const phone = phoneOf(race, true)
  const lobby = markRaw({
    setup: shallowRef(typing.setup(race.settings)),
    offered: shallowRef(),
    configure: vi.fn(),
    start: vi.fn(),
  })
  const screen = mount(SoloPlay, {
    ...options,
    props: { lobby, match: playing ? phone.match : null },
  })
  return { screen, lobby, ...phone }
}

describe('alone', () => {
  test('two quick choices both count, bring the words, and are remembered', async () => {
    await storedSettings()
    const { screen, lobby } = soloOf(dealRace('countdown'), false)
    await screen.get('[aria-label="Speed Run"]').setValue()
    await screen.get('input[value="50"]').setValue()
    const chosen = { mode: 'speedRun', amounts: { speedRun: 50, countdown: 60 } }
    expect(lobby.configure.mock.lastCall![0]).toMatchObject(chosen)
    const content = new Map<string, string>()
    const sent = JSON.parse(stringifyWithContent(lobby.configure.mock.lastCall![0], content))
    expect(JSON.parse(content.get(sent.dictionaries.$content)!).short).toContain('cat')
    await vi.waitFor(async () => expect(await storedSettings()).toMatchObject(chosen), HANG)
  })

  test('Start focuses the field before the room answers, and the field stays for the run', async () => {
    const { screen, lobby, match } = soloOf(dealRace('classic'), false)
    await press(screen, 'Start')
    await nextTick()
    const field = screen.get('[aria-label="Type here"]').element
    expect([document.activeElement, lobby.start.mock.calls.length]).toEqual([field, 1])
    await screen.setProps({ match })
    expect([document.activeElement, match.sent]).toEqual([field, [{ type: 'ready' }]])
  })

  test.each([
    ['Esc', () => keydown('Escape')],
    ['the button', (screen: VueWrapper) => screen.get('[aria-label=Pause]').trigger('click')],
    [
      'leaving the app',
      () => {
        vi.spyOn(document, 'hidden', 'get').mockReturnValue(true)
        document.dispatchEvent(new Event('visibilitychange'))
      },
    ],
  ])('%s pauses, hides the words and offers four ways on', async (_name, pause) => {
    const { screen, match } = soloOf(startRace('countdown'))
    expect(screen.findAll('[data-testid=word]')).toHaveLength(30)
    pause(screen)
    await nextTick()
    expect(match.controls.pause).toHaveBeenCalledOnce()
    expect(screen.findAll('[data-testid=word]')).toEqual([])
    expect(screen.findAll('.choices > *').map((choice) => choice.text())).toEqual([
      'Resume',
      'Restart',
      'Another mode',
      'Home',
    ])
    await press(screen, 'Restart')
    expect(match.controls.again).toHaveBeenCalledOnce()
  })

  test('the countdown after a pause follows the room’s clock', async () => {
    const { screen, match } = soloOf(startRace('countdown'))
    match.resumesIn.mockReturnValue(null)
    match.paused.value = true
    await nextTick()
    expect(screen.find('.big-countdown').exists()).toBe(false)
    match.resumesIn.mockReturnValue(1900)
    await vi.waitFor(() => expect(screen.get('.big-countdown').text()).toBe('2'), HANG)
  })

  test('a result shows every figure, and Enter plays again', async () => {
    const race = startRace('rhythm')
    race.tick(1000)
    race.send('zz\b\b')
    race.remove(12)
    race.tick(9000)
    const { screen, match } = soloOf(race)
    await vi.waitFor(() => expect(screen.text()).toContain('New record'), HANG)
    const figures = screen
      .findAll('dl > div')
      .map((row) => [row.get('dt').text(), row.get('dd').text()])
    const { total, valid, correct } = race.board().tally
    expect(screen.get('h2').text()).toBe('Game Over')
    expect(Object.fromEntries(figures)).toMatchObject({
      Time: '00:02.900',
      'Words removed': '12',
      'Words a second': '4.14',
      'Total keys': `${total}`,
      'Valid keys': `${valid}`,
      'Correct keys': `${correct}`,
      Streak: '12',
      Level: '1',
    })
    expect(screen.findAll('.plot .error')).toHaveLength(1)
    await vi.waitFor(() => screen.get('kbd.armed'), HANG)
    keydown('Enter')
    expect(match.controls.again).toHaveBeenCalledOnce()
  })

  test.each([false, true])(
    'Enter waits until the keys have been quiet for 2 s (others race too: %s)',
    (shared) => {
      vi.useFakeTimers()
      const screen = mount(PlayAgain, { ...options, props: { label: 'Again', shared } })
      const after = (ms: number, key: string) => {
        vi.advanceTimersByTime(ms)
        keydown(key)
        return screen.emitted('again')?.length ?? 0
      }
      const plays = [
        after(1000, 'Enter'),
        after(900, 'x'),
        after(1900, 'Enter'),
        after(100, 'Enter'),
      ]
      vi.useRealTimers()
      expect(plays).toEqual([0, 0, 0, shared ? 0 : 1])
    },
  )
})

describe('in a race', () => {
  test('the tap on “I’m ready” focuses the field, and the phone then says whom it waits for', async () => {
    const { match, deliver } = phoneOf(dealRace('classic', { players: 3 }))
    const screen = mount(RacePhone, { ...options, props: { match } })
    match.connected.value = false
    await nextTick()
    await press(screen, "I'm ready")
    expect(document.activeElement).toBe(screen.get('input').element)
    deliver()
    await nextTick()
    expect(screen.text()).toContain('Waiting for Player 2 and Player 3 to be ready')
  })

  test.each([true, false])('Esc pauses only for the host (host: %s)', (steers) => {
    const { match } = phoneOf(startRace('classic'), steers)
    mount(RacePhone, { ...options, props: { match } })
    keydown('Escape')
    expect(match.controls.pause).toHaveBeenCalledTimes(steers ? 1 : 0)
  })

  test('a host who is typing can finish the race', () => {
    const buttons = [true, false].map((steers) => {
      const { match } = phoneOf(startRace('classic', { players: 2 }), steers)
      return mount(RacePhone, { ...options, props: { match } }).findAll('[aria-label="Finish now"]')
        .length
    })
    expect(buttons).toEqual([1, 0])
  })

  test('two racers with as many words are shown the letters that part them', () => {
    const race = startRace('countdown', { players: 2 })
    const bySize = race.left().sort((one, other) => one.length - other.length)
    const words = [bySize.at(-1)!, bySize[0]!]
    words.forEach((word, at) => race.send(`${word} `, `s${at + 1}`))
    race.act(TABLE, { type: 'finishNow' })
    const match = fakeMatch({ view: race.view(TABLE), players: 2, now: race.now })
    const screen = mount(RaceTable, { ...options, props: { match } })
    expect(screen.findAll('.note').map((note) => note.text())).toEqual(
      words.map(({ length }) => `${length} letters`),
    )
  })

  test('a time that a stalled link changed is explained', async () => {
    const race = startRace('speedRun', { amount: 10 })
    race.tick(5000)
    for (const word of race.left()) race.send(`${word} `, 's1', race.now - 3500)
    const screen = mount(RacePhone, { ...options, props: { match: phoneOf(race).match } })
    await vi.waitFor(
      () => expect(screen.get('[data-testid=late]').text()).toContain('1.5 s later'),
      HANG,
    )
  })

  test('lanes keep their order while it is on, and show shared places when it is over', async () => {
    const race = startRace('classic', { players: 3 })
    for (const seat of ['s2', 's3']) race.remove(5, seat)
    const match = fakeMatch({ view: race.view(TABLE), steers: true, players: 3, now: race.now })
    const screen = mount(RaceTable, { ...options, props: { match } })
    const lanes = () =>
      screen.findAll('li').map((lane) => `${lane.get('.place').text()} ${lane.get('.name').text()}`)
    expect(lanes()).toEqual(['3rd Player 1', '1st Player 2', '1st Player 3'])
    expect(screen.findAll('li')[1]!.attributes('style')).toContain('--share: 0.25')
    race.act(TABLE, { type: 'finishNow' })
    match.view.value = race.view(TABLE)
    await nextTick()
    expect(lanes()).toEqual(['1st Player 2', '1st Player 3', '3rd Player 1'])
    expect(screen.get('h2').text()).toBe('Player 2 and Player 3 share first place')
  })
})
