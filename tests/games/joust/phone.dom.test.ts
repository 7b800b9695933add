import { describe, expect, test, vi } from 'vitest'
import type { MotionState } from '../../../src/device/motion'
import { forgetTyping } from '../../../src/device/shakeToUndo'
import { playTones } from '../../../src/device/sound'
import { vibrate } from '../../../src/device/vibration'
import { ROLE_IDS } from '../../../src/games/joust/rules/ids'
import JoustPhone from '../../../src/games/joust/ui/phone/JoustPhone.vue'
import { EFFECTS } from '../../../src/games/joust/ui/sound/effects'
import { arena, justRoles, type Arena } from './arena'
import { fakeMotion, said, show, timesPlayed, useStage } from './stage'

vi.mock('../../../src/device/sound')
vi.mock('../../../src/device/speech')
vi.mock('../../../src/device/vibration')
vi.mock('../../../src/device/shakeToUndo')
vi.mock('../../../src/games/joust/ui/sound/music', () => ({ playMusic: () => () => {} }))
useStage()

function phone(game: Arena, { state = 'on' as MotionState, steers = false } = {}) {
  const motion = fakeMotion(state)
  const screen = show(JoustPhone, game, { seat: 's1', steers, props: { motion } })
  async function feel(force: number, ms: number) {
    for (let left = ms; left > 0; left -= 100) {
      motion.feel(force)
      await screen.run(100)
    }
  }
  return { ...screen, motion, feel }
}

function betweenRounds(options = {}) {
  const game = arena({ gameMode: 'classic', players: 3, ...options })
  game.finish({ s2: 17, s3: 17 })
  return game
}

test('a death shows "Walk away!", counts down, speaks at 3 s, and ends with the respawn sound', async () => {
  const { wrapper, texts, run } = phone(arena())
  await run(500, { s1: 17 })
  expect([wrapper.get('h2').text(), texts('own-deaths')]).toEqual(['Walk away!', ['1 death']])
  expect(timesPlayed(EFFECTS.death)).toBe(1)
  for (const seconds of [5, 4, 3, 2, 1]) {
    expect(wrapper.text()).toContain(`Respawning in ${seconds}…`)
    expect(said()).toEqual(seconds > 3 ? [] : ['respawning in 3, 2, 1'])
    expect(timesPlayed(EFFECTS.respawn)).toBe(0)
    await run(1000)
  }
  expect(timesPlayed(EFFECTS.respawn)).toBe(1)
  expect([texts('own-health'), texts('own-deaths')]).toEqual([['Health 100'], ['1 death']])
})

test('the count to a respawn is drawn from the view, and sounded from its cue', async () => {
  const game = arena()
  game.kill('s1')
  const { match, wrapper, run } = phone(game)
  await run(2000)
  expect(wrapper.text()).toContain('Respawning in 3…')
  expect([said(), timesPlayed(EFFECTS.count)]).toEqual([[], 0])
  match.cue({ type: 'player:respawn-pending', respawnIn: 3000 })
  await run(2900)
  expect([said(), timesPlayed(EFFECTS.count)]).toEqual([['respawning in 3, 2, 1'], 3])
})

test('another player’s respawn makes no sound here', async () => {
  const { run, texts } = phone(arena())
  await run(6000, { s2: 17 })
  expect([timesPlayed(EFFECTS.respawn), said(), texts('own-deaths')]).toEqual([0, [], ['0 deaths']])
})

test('a death in the last five seconds promises no respawn', async () => {
  const game = arena({ roundDuration: 30 })
  game.runTo(25_000)
  const { wrapper, run } = phone(game)
  await run(4500, { s1: 17 })
  expect(wrapper.text()).toContain('You are out')
  expect([/respawn/i.test(wrapper.text()), said()]).toEqual([false, []])
})

test('damage flashes, sounds and buzzes under three times a second, and low health beats', async () => {
  const { all, run } = phone(arena())
  await run(500, { s1: 3 })
  await run(2000, { s1: 3 })
  expect(all('damage-flash')).toHaveLength(1)
  expect([timesPlayed(EFFECTS.damage), vi.mocked(vibrate).mock.calls.length]).toEqual([6, 6])
  expect(timesPlayed(EFFECTS.heartbeat)).toBe(0)
  await run(2000)
  expect(timesPlayed(EFFECTS.heartbeat)).toBe(2)
})

test('a phone never shows the round’s timer, not even the host’s, which announces', async () => {
  const game = arena({ roundDuration: 30 })
  game.runTo(24_000)
  const { wrapper, texts, run } = phone(game, { steers: true })
  const before = wrapper.text()
  await run(5900)
  expect([wrapper.text(), texts('clock'), texts('own-number')]).toEqual([before, [], ['Player 1']])
  await run(100)
  expect(said()).toEqual(['5', '4', '3', '2', '1', 'Time up!'])
})

test('a mode that counts no deaths shows no count', () => {
  expect(phone(arena({ gameMode: 'classic' })).texts('own-deaths')).toEqual([])
})

test('a change of tempo is seen and heard', async () => {
  const game = arena()
  game.setTempo({ fast: false, changedAt: null, until: game.startsAt + 5000 })
  game.runTo(4500)
  const { texts, run } = phone(game)
  await run(500)
  expect([texts('tempo'), timesPlayed(EFFECTS.faster)]).toEqual([['Fast'], 1])
})

test('a reading goes out every 100 ms, but none in a pause', async () => {
  const game = arena()
  const { match, feel } = phone(game)
  await feel(1.234, 300)
  match.paused.value = true
  await feel(9, 300)
  expect(match.sent).toEqual(
    [100, 200].map((ms) => ({ type: 'move', at: game.startsAt + ms, force: 1.23 })),
  )
})

test('a phone that is locked says so', async () => {
  const { match, sync } = phone(arena())
  const visibility = vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden')
  document.dispatchEvent(new Event('visibilitychange'))
  await sync()
  visibility.mockRestore()
  expect(match.sent).toEqual([{ type: 'away', round: 1 }])
})

test('after a reload with no samples, a tap asks for the sensor again', async () => {
  const { motion, button } = phone(arena(), { state: 'idle' })
  await button('Switch the motion sensor on')!.trigger('click')
  expect(motion.request).toHaveBeenCalledOnce()
})

test('in play every role’s phone reads and sounds alike, and a power shows as a buzz and a dot', async () => {
  const screens = []
  for (const role of [null, ...ROLE_IDS]) {
    const game = arena({ players: 3, cast: [role, role === 'beastHunter' ? 'beast' : null] })
    const { match, wrapper, button, run } = phone(game)
    vi.clearAllMocks()
    await button('Power')!.trigger('click')
    expect(game.match.act('s1', match.sent[0])).toBeNull()
    await run(200)
    const isOn = role === 'ironclad'
    expect([wrapper.find('.dot').exists(), vi.mocked(vibrate).mock.calls.length > 0]).toEqual([
      isOn,
      isOn,
    ])
    // An Executioner's target is a speck too.
    const speck = wrapper.find('.target')
    expect(speck.exists()).toBe(role === 'executioner')
    const text = wrapper.text().replace(speck.exists() ? speck.text() : '', '')
    screens.push([text, vi.mocked(playTones).mock.calls.length].join())
    wrapper.unmount()
  }
  expect(new Set(screens).size).toBe(1)
})

test('a phone whose sensor fails in a round is not told that it watches', () => {
  const { wrapper } = phone(arena(), { state: 'missing' })
  expect(wrapper.get('[role="alert"]').text()).toContain('counts you as away')
})

describe('between rounds', () => {
  test('"I\'m ready" asks for the sensor in the tap, and counts once it works', async () => {
    const { match, motion, button } = phone(betweenRounds(), { state: 'idle' })
    void button("I'm ready")!.trigger('click')
    expect([motion.request.mock.calls.length, match.sent]).toEqual([1, []])
    motion.state.value = 'on'
    expect(match.sent).toEqual([{ type: 'ready', round: 2 }])
    expect(forgetTyping).toHaveBeenCalled()
  })

  test.each([
    ['missing', 'No motion sensor'],
    ['denied', 'no permission'],
    ['insecure', 'https'],
  ] as const)('a sensor that is %s is explained, and the player watches', async (state, words) => {
    const { match, wrapper, motion, sync } = phone(betweenRounds(), { state: 'asking' })
    motion.state.value = state
    await sync()
    expect(wrapper.get('[role="alert"]').text()).toContain(words)
    expect(match.sent).toEqual([{ type: 'watch', round: 2 }])
  })

  test('the meter shows the level against the limits, and a shake means ready', async () => {
    const { match, wrapper, feel } = phone(betweenRounds())
    const verdicts = []
    for (const force of [1, 2, 4]) {
      await feel(force, 800)
      verdicts.push(wrapper.get('[role="meter"]').attributes('aria-valuetext'))
    }
    expect([verdicts, match.sent]).toEqual([['Safe', 'Only to fast music', 'Too fast!'], []])
    await feel(9, 600)
    expect(match.sent).toEqual([{ type: 'ready', round: 2 }])
  })

  test('a phone that is locked says so, and says when it is back', async () => {
    const { match, sync } = phone(betweenRounds())
    const visibility = vi.spyOn(document, 'visibilityState', 'get')
    for (const state of ['hidden', 'visible'] as const) {
      visibility.mockReturnValue(state)
      document.dispatchEvent(new Event('visibilitychange'))
      await sync()
    }
    visibility.mockRestore()
    expect(match.sent.map(({ type }) => type)).toEqual(['away', 'back'])
  })

  test('a phone that is known to have no sensor says so without a tap', () => {
    const { match } = phone(betweenRounds(), { state: 'missing' })
    expect(match.sent).toEqual([{ type: 'watch', round: 2 }])
  })

  test('the role is explained behind a cover, before "I\'m ready"', async () => {
    const { wrapper, texts, button } = phone(
      betweenRounds({ gameMode: 'roles', ...justRoles('ninja') }),
    )
    expect(wrapper.get('.role-card').text()).not.toContain('Ninja')
    await wrapper.get('[aria-label="Show role"]').trigger('click')
    expect([texts('joust-role'), button("I'm ready")?.exists()]).toEqual([['Ninja'], true])
    expect(wrapper.text()).toContain('twice as fast')
  })

  test('a player who sits out stops the wait for them', async () => {
    const { match, sync } = phone(betweenRounds())
    match.players.value = match.players.value.map((each) => ({ ...each, sittingOut: true }))
    await sync()
    expect(match.sent).toEqual([{ type: 'watch', round: 2 }])
  })
})
