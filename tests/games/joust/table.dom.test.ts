import { expect, test, vi } from 'vitest'
import { playTones } from '../../../src/device/sound'
import { joust } from '../../../src/games/joust/rules/game'
import { EFFECTS } from '../../../src/games/joust/ui/sound/effects'
import { playMusic } from '../../../src/games/joust/ui/sound/music'
import JoustTable from '../../../src/games/joust/ui/table/JoustTable.vue'
import { roundTimeRemaining } from '../../../src/games/joust/ui/time'
import { startMatch } from '../../support/rules'
import { arena } from './arena'
import { said, show, timesPlayed, useStage } from './stage'

vi.mock('../../../src/device/sound')
vi.mock('../../../src/device/speech')
vi.mock('../../../src/games/joust/ui/sound/music', () => ({ playMusic: vi.fn(() => vi.fn()) }))
useStage()

const CALLS = ['30 seconds left', '5', '4', '3', '2', '1', 'Time up!']

test('the timer shows MM:SS, worked out from the deadline', async () => {
  const game = arena()
  const { texts, run, settle } = show(JoustTable, game)
  await settle()
  expect(texts('clock')).toEqual(['01:30'])
  await run(1000)
  expect(texts('clock')).toEqual(['01:29'])
  const remaining = (offset: number) => roundTimeRemaining(game.play(), game.startsAt + offset)
  expect([-3000, 250, 90_400].map(remaining)).toEqual([90_000, 89_750, 0])
})

test('an untimed mode has no timer and no badges', async () => {
  const game = arena({ gameMode: 'classic', players: 3 })
  const { all, run } = show(JoustTable, game)
  await run(1000, { s1: 17 })
  expect(roundTimeRemaining(game.play(), game.match.now)).toBeNull()
  expect(['clock', 'death-badge', 'skull'].map((id) => all(id).length)).toEqual([0, 0, 1])
})

test('a fall is heard once from a table in a hidden tab, which draws no frames', async () => {
  const frames = vi.spyOn(globalThis, 'requestAnimationFrame').mockReturnValue(0)
  const { all, run } = show(JoustTable, arena({ gameMode: 'classic', players: 3 }))
  await run(1000, { s1: 17 })
  frames.mockRestore()
  expect([all('player-card'), timesPlayed(EFFECTS.fallen)]).toEqual([[], 1])
})

test('each announcement is made exactly once, at its mark, even if the clock steps back', async () => {
  const { match, run } = show(JoustTable, arena({ roundDuration: 31 }))
  await run(900)
  expect(said()).toEqual([])
  await run(100)
  expect(said()).toEqual(['30 seconds left'])
  match.time -= 300
  vi.advanceTimersByTime(100)
  await run(24_900)
  expect(said()).toHaveLength(1)
  await run(7000)
  expect(said()).toEqual(CALLS)
})

test('marks that passed during a reload are not made up, and the end survives a busy page', async () => {
  const game = arena({ roundDuration: 40 })
  game.runTo(37_500)
  const { run, sync } = show(JoustTable, game)
  await run(1500)
  game.finish()
  await sync(0)
  expect(said()).toEqual(['2', '1', 'Time up!'])
})

test('a table that slept through some marks does not make them up', async () => {
  const game = arena({ roundDuration: 40 })
  const { sync } = show(JoustTable, game)
  const visibility = vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden')
  document.dispatchEvent(new Event('visibilitychange'))
  await sync()
  visibility.mockRestore()
  game.runTo(35_000)
  await sync()
  expect(said()).toEqual(['5'])
})

test('a screen that does not announce is silent', async () => {
  const game = arena({ roundDuration: 30 })
  game.runTo(24_000)
  await show(JoustTable, game, { steers: false }).run(7000)
  expect(said()).toEqual([])
  expect(playMusic).not.toHaveBeenCalled()
})

test('the stand-off is said and shown', async () => {
  const game = arena({ gameMode: 'classic' })
  game.runTo(119_500)
  const { wrapper, run } = show(JoustTable, game)
  await run(1000)
  expect(said()).toEqual([expect.stringContaining('Stand-off')])
  expect(wrapper.text()).toContain('Stand-off')
})

test('a badge shows only above 0, and stays when the skull lifts', async () => {
  const { all, texts, run } = show(JoustTable, arena())
  expect([all('skull'), all('death-badge')]).toEqual([[], []])
  await run(500, { s2: 17 })
  expect(all('player-card').map((card) => card.find('.skull').exists())).toEqual([false, true])
  expect(all('skull')[0].classes()).not.toContain('lifting')
  await run(5000)
  expect(all('skull')[0].classes()).toContain('lifting')
  await all('skull')[0].trigger('animationend')
  expect([all('skull'), texts('death-badge')]).toEqual([[], ['Deaths: 1']])
})

test('a card counts an absent player’s grace down', async () => {
  const { texts, run } = show(JoustTable, arena())
  await run(1100, { s1: null })
  expect(texts('absence')).toEqual(['Away · 10 s'])
  await run(3000, { s1: null })
  expect(texts('absence')).toEqual(['Away · 7 s'])
  await run(1000)
  expect(texts('absence')).toEqual([])
})

test('twenty cards appear over several frames, and only a changed one is drawn again', async () => {
  const { wrapper, all, sync, run } = show(JoustTable, arena({ players: 20 }))
  const counts = [0]
  while (counts.length < 20) counts.push((await sync(16), all('player-card').length))
  expect(Math.max(...counts.map((count, at) => count - (counts[at - 1] ?? 0)))).toBe(3)
  const cards = wrapper.findAllComponents({ name: 'PlayerCard' })
  const drawn = cards.map(({ vm }) => vm.$.subTree)
  await run(100, { s7: 17 })
  const redrawn = cards.filter(({ vm }, at) => vm.$.subTree !== drawn[at])
  expect([cards.length, redrawn.map((card) => card.props('card').seat)]).toEqual([20, ['s7']])
})

test('the music follows the tempo, which shows, and stops for a pause', async () => {
  const game = arena()
  game.setTempo({ fast: false, changedAt: null, until: game.startsAt + 5000 })
  const { match, texts, run, sync, settle } = show(JoustTable, game)
  await settle()
  const { calls, results } = vi.mocked(playMusic).mock
  expect([texts('tempo'), calls[0][0]()]).toEqual([['Slow'], false])
  await run(5000)
  expect([texts('tempo'), calls[0][0](), calls.length]).toEqual([['Fast'], true, 1])
  match.paused.value = true
  await sync()
  expect(results[0].value).toHaveBeenCalledOnce()
})

test('the last scoreboard gives name, all deaths, the last round’s points and total, the highest total first', async () => {
  const game = arena({ players: 3, roundDuration: 30, roundCount: 2 })
  game.finish({ s1: 17 })
  game.begin()
  game.kill('s2')
  game.finish({ s1: 17 })
  const { match, all, texts, button, settle } = show(JoustTable, game)
  await settle()
  expect(all('score-row').map((row) => row.findAll('th, td').map((cell) => cell.text()))).toEqual([
    ['Player 3', '0', '+2', '3'],
    ['Player 2', '1', '+1', '2'],
    ['Player 1', '12', '+0', '0'],
  ])
  expect(
    all('scoreboard')[0]
      .findAll('thead th')
      .map((cell) => cell.text()),
  ).toEqual(['Player', 'All deaths', 'Round 2', 'Total'])
  expect(texts('verdict')).toEqual(['Player 3 wins!'])
  await button('Play again')!.trigger('click')
  expect(match.controls.again).toHaveBeenCalledOnce()
})

test('the table names whom it waits for, and the host can go on without them', async () => {
  const game = arena({ players: 3, roundDuration: 30 })
  game.finish()
  const { match, wrapper, button, sync, settle } = show(JoustTable, game)
  await settle()
  expect(button('Go on')!.text()).toContain('At least 2 players must be ready')
  for (const seat of ['s1', 's2']) game.match.act(seat, { type: 'ready', round: 2 })
  await sync()
  expect(wrapper.text()).toContain('Waiting for Player 3')
  await button('Go on')!.trigger('click')
  expect(match.sent).toEqual([{ type: 'begin', round: 2 }])
})

test('while people get ready, the round and the scoreboard are tried out unseen and unheard', async () => {
  const game = { match: startMatch(joust, { players: 6, settings: {} }) }
  const { match, wrapper, all, sync, settle } = show(JoustTable, game)
  await settle()
  vi.clearAllMocks()
  const built = new Set<string>()
  for (let step = 0; step < 30; step++) {
    await sync()
    for (const name of ['RoundHeader', 'PlayerCard', 'ScoreLine']) {
      if (wrapper.findComponent({ name }).exists()) built.add(name)
    }
    expect([all('player-card'), all('score-row')]).toEqual([[], []])
  }
  expect(built.size).toBe(3)
  expect([said(), vi.mocked(playTones).mock.calls, match.sent]).toEqual([[], [], []])
  expect(vi.getTimerCount()).toBe(0)
})
