import 'fake-indexeddb/auto'
import { describe, expect, test, vi } from 'vitest'
import { nextTick } from 'vue'
import { playTones } from '../../../src/device/sound'
import { vibrate } from '../../../src/device/vibration'
import { locationName, roleName } from '../../../src/games/spyfall/ui/packs/names'
import { deleteLocal } from '../../../src/storage/local'
import { announce } from '../../../src/ui/announce'
import { TABLE } from '../../support/rules'
import { button, id, nameOf, show, until } from './mount'
import { asking, dealt } from './round'

vi.mock('../../../src/device/sound')
vi.mock('../../../src/device/vibration')
vi.mock('../../../src/ui/announce')

describe('the card', () => {
  test('it starts covered, and one tap shows the location and the role', async () => {
    const game = dealt()
    const { screen, match } = await show(game, game.others[0]!)
    const place = game.state.places[game.place]!
    const name = locationName(place)
    expect(screen.text()).not.toContain(name)
    await button(screen, 'Show card').trigger('click')
    expect(screen.get(id('location')).text()).toBe(name)
    expect(screen.get(id('role')).text()).toBe(roleName(place, match.view.value.card.role))
    await button(screen, 'Hide card').trigger('click')
    expect(screen.find(id('card')).exists()).toBe(false)
  })

  test('it stays as it was left into the questions, and is covered again next round', async () => {
    const game = dealt()
    const { screen, sync } = await show(game, 's1')
    await button(screen, 'Show card').trigger('click')
    for (const seat of game.seats) game.do(seat, 'ready')
    await sync()
    expect(screen.find(id('card')).exists()).toBe(true)
    game.nextRound()
    await sync()
    await until(() => screen.find('[role="timer"]').exists())
    expect(screen.find(id('card')).exists()).toBe(false)
  })
})

describe('no tells', () => {
  /** The same seat's screen through a round: its elements and classes, and what it played. */
  async function trace(spy: boolean) {
    vi.clearAllMocks()
    await deleteLocal('spyfall.marks.s1')
    const game = dealt({ settings: { earlyGuess: true } })
    const plain = { spy: false, place: game.place, role: 'Cook' } as const
    const cards = Object.fromEntries(game.seats.map((seat) => [seat, plain]))
    game.plant({ cards: { ...cards, [spy ? 's1' : 's2']: { spy: true } } })
    const { screen, sync } = await show(game, 's1')
    await button(screen, 'Show card').trigger('click')
    expect(screen.get(id('card')).text().includes('You are the spy')).toBe(spy)
    const shapes: string[][] = []
    for (const step of [
      () => {},
      () => game.seats.forEach((seat) => game.do(seat, 'ready')),
      () => game.do('s3', 'callVote'),
      () =>
        game.seats.forEach((seat) => game.do(seat, 'vote', { for: seat === 's3' ? null : 's3' })),
    ]) {
      step()
      await sync()
      shapes.push(
        screen.findAll('*').map(({ element }) => `${element.tagName}.${element.className}`),
      )
    }
    expect(game.phase.is).toBe('guess')
    // The asker's own prompt comes on a real timer, which would race this trace.
    expect(game.asker).not.toBe('s1')
    screen.unmount()
    const calls = [playTones, vibrate, announce].map((mock) => [...vi.mocked(mock).mock.calls])
    return { shapes, calls }
  }

  test('a spy’s phone has the same elements, sounds, buzzes and announcements as any other', async () => {
    const [spy, other] = [await trace(true), await trace(false)]
    expect(spy).toEqual(other)
    expect(spy.calls.map((calls) => calls.length)).toEqual([3, 3, 3])
  })
})

describe('the questions', () => {
  test('the asker’s tap names the round, the turn and whom they ask', async () => {
    const game = asking()
    const to = game.after(game.asker)
    const { screen, match } = await show(game, game.asker)
    expect(screen.get(id('turn')).text()).toContain('Your turn')
    await button(screen.get('.ask'), nameOf(to)).trigger('click')
    expect(match.sent).toEqual([{ type: 'ask', round: 1, turn: 1, to }])
  })

  test('a spoken turn redraws only the turn’s own components', async () => {
    const game = asking()
    const asked = game.after(game.asker)
    const screens = [
      await show(game, game.after(asked)),
      await show(game, asked),
      await show(game, null),
    ]
    game.do(game.asker, 'ask', { to: asked })
    for (const { updated, sync } of screens) {
      await nextTick()
      updated.length = 0
      await sync()
    }
    expect(screens.map(({ updated }) => updated.toSorted())).toEqual([
      [],
      ['SpokenTurn'],
      ['RingSeat', 'RingSeat'],
    ])
    expect(screens[0].screen.get(id('turn')).text()).toContain(`asking ${nameOf(asked)}`)
  })

  test('a typed answer has its question above it, cannot be blank, and outlasts a vote', async () => {
    const game = asking({ settings: { questions: 'typed' } })
    const asked = game.after(game.asker)
    game.do(game.asker, 'ask', { to: asked, text: '<i>Cold</i>?' })
    const { screen, match, sync } = await show(game, asked)
    expect(screen.get('blockquote').text()).toBe('“<i>Cold</i>?”')
    await screen.get('form').trigger('submit')
    expect(screen.get('[role="alert"]').text()).toBe('Type something first.')
    await screen.get('input').setValue(' At night ')
    game.do('s1', 'callVote')
    await sync()
    game.do({ seat: null, steers: true }, 'closeVote')
    await sync()
    await screen.get('form').trigger('submit')
    expect(match.sent).toEqual([{ type: 'answer', round: 1, turn: 1, text: 'At night' }])
  })

  test('the clock turns amber under 60 s and red under 30 s, with one sound at each', async () => {
    const game = asking({ settings: { minutes: 2 } })
    const { screen, sync } = await show(game, null)
    const seen = []
    for (const ms of [60_000, 1000, 29_000, 1000, 1000]) {
      game.match.tick(ms)
      await sync()
      const clock = screen.get(id('clock'))
      seen.push([
        clock.text(),
        clock.attributes('data-urgency'),
        vi.mocked(playTones).mock.calls.length,
      ])
    }
    expect(seen).toEqual([
      ['1:00', 'calm', 0],
      ['0:59', 'low', 1],
      ['0:30', 'low', 1],
      ['0:29', 'critical', 2],
      ['0:28', 'critical', 2],
    ])
  })

  test('a failed vote shows its count for a while, and its caller how long to wait', async () => {
    const game = asking()
    game.do('s1', 'callVote')
    for (const seat of game.seats) game.do(seat, 'vote', { for: seat === 's1' ? 's2' : null })
    const { screen, sync } = await show(game, 's1')
    expect(screen.get(id('tally')).text()).toContain('Player 21')
    game.match.tick(15_000)
    await sync()
    expect(screen.find(id('tally')).exists()).toBe(false)
    expect(screen.get('button:disabled').text()).toContain('call again in 45 s')
  })

  test('each tap names its round, even one that is made with no link', async () => {
    const game = dealt()
    game.nextRound()
    const { screen, match, sync } = await show(game, 's1', { steers: true })
    match.connected.value = false
    const tap = async (...names: string[]) => {
      await sync()
      for (const name of names) await button(screen, name).trigger('click')
    }
    await tap("I'm ready", 'Begin without waiting')
    game.do(TABLE, 'begin')
    await tap('Skip turn', '30 s', 'Call a vote')
    game.do('s2', 'callVote')
    await tap('Abstain', 'Close vote')
    const types = ['ready', 'begin', 'skipTurn', 'addTime', 'callVote', 'vote', 'closeVote']
    expect(match.sent).toMatchObject(types.map((type) => ({ type, round: 2 })))

    game.nextRound()
    expect(
      match.sent.map((action) => game.match.act({ seat: 's1', steers: true }, action)),
    ).toEqual(types.map(() => 'stale'))
  })

  test('the controls come and go with the remote', async () => {
    const { screen, match, sync } = await show(asking(), 's2')
    for (const steers of [true, false]) {
      match.steers = steers
      await sync()
      expect(screen.text().includes('Skip turn')).toBe(steers)
    }
  })

  test('only the host has the host’s controls, and time only if it may be added', async () => {
    const game = asking({ settings: { addTime: false } })
    expect((await show(game, 's2')).screen.text()).not.toContain('Skip turn')
    const { screen, match } = await show(game, 's1', { steers: true })
    expect(screen.text()).not.toContain('+30 s')
    await button(screen, 'Skip turn').trigger('click')
    expect(match.sent).toEqual([{ type: 'skipTurn', round: 1, turn: 1 }])
  })
})

test('the spy filters the list, picks, and must confirm', async () => {
  const game = asking()
  game.accuse(game.others[0]!)
  const { screen, match } = await show(game, game.spy)
  await screen.get('input').setValue('  CASÍNO')
  const list = screen.get('[aria-label="Locations"]')
  expect(list.findAll('button')).toHaveLength(1)
  await list.get('button').trigger('click')
  expect(match.sent).toEqual([])
  await button(screen, 'Confirm: Casino').trigger('click')
  const place = game.state.places.findIndex((one) => one.id === 'casino')
  expect(match.sent).toEqual([{ type: 'guess', round: 1, place }])
})

describe('the result', () => {
  test('it stages the spy, then the location, then the scores', async () => {
    const game = asking()
    game.accuse(game.spy)
    const { screen } = await show(game, null)
    const stages = []
    for (let beat = 0; beat < 3; beat++) {
      stages.push([screen.findAll('.shown').length, screen.findAll(id('standing')).length])
      await vi.advanceTimersByTimeAsync(1100)
    }
    expect(stages).toEqual([
      [1, 0],
      [2, 0],
      [2, 5],
    ])
    expect(screen.get(id('result-spy')).text()).toBe(nameOf(game.spy))
  })

  test('another round waits for the host’s word on who plays', async () => {
    const game = asking()
    game.accuse(game.spy)
    const { screen, match } = await show(game, null, { steers: true })
    match.controls.askWhoPlays.mockResolvedValueOnce(null).mockResolvedValueOnce(['s2'])
    await button(screen, 'Play another round').trigger('click')
    await button(screen, 'Play another round').trigger('click')
    await until(() => match.sent.length > 0)
    expect(match.sent).toEqual([{ type: 'nextRound', round: 1, without: ['s2'] }])
  })
})

test('a half-typed question, and whom it is for, come back with the screen', async () => {
  const game = asking({ settings: { questions: 'typed' } })
  const to = game.after(game.asker)
  const first = await show(game, game.asker)
  await button(first.screen, nameOf(to)).trigger('click')
  await first.screen.get('input').setValue('Is it co')
  first.screen.unmount()
  const { screen, match } = await show(game, game.asker)
  await until(() => screen.get('input').element.value === 'Is it co')
  await screen.get('form').trigger('submit')
  expect(match.sent).toMatchObject([{ type: 'ask', to, text: 'Is it co' }])
})
