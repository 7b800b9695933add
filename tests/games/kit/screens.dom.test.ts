import { enableAutoUnmount, mount } from '@vue/test-utils'
import { afterEach, expect, test, vi } from 'vitest'
import { nextTick } from 'vue'
import GoOnButton from '../../../src/games/kit/ui/GoOnButton.vue'
import ScoreBoard from '../../../src/games/kit/ui/ScoreBoard.vue'
import WaitingFor from '../../../src/games/kit/ui/WaitingFor.vue'
import WhatNext from '../../../src/games/kit/ui/WhatNext.vue'
import { fakeMatch } from '../../support/match'

enableAutoUnmount(afterEach)

const matchOf = (players = 6) => fakeMatch({ view: null, seat: 's1', players })

test.each([
  [['s1', 's2'], 'Waiting for Player 2'],
  [['s1'], 'Waiting for you'],
  [['s2', 's3', 's4', 's5'], 'Waiting for Player 2, Player 3 and 2 others'],
])('with %j awaited, the line reads "%s"', (seats, words) => {
  expect(mount(WaitingFor, { props: { match: matchOf(), seats } }).text()).toBe(words)
})

test('the way past a wait appears when the remote does', async () => {
  const [match, onClick] = [matchOf(), vi.fn()]
  const screen = mount(GoOnButton, { props: { match }, attrs: { onClick } })
  expect(screen.find('button').exists()).toBe(false)
  match.steers = true
  await nextTick()
  await screen.get('button').trigger('click')
  expect(onClick).toHaveBeenCalledOnce()
})

test('after a result, whoever steers chooses and the others are told who that is', async () => {
  const match = matchOf()
  const screen = mount(WhatNext, { props: { match } })
  match.steeredBy = 'Bo'
  await nextTick()
  expect(screen.text()).toBe('Waiting for Bo to choose what is next')
  match.steers = true
  await nextTick()
  for (const button of screen.findAll('button')) await button.trigger('click')
  expect(match.controls.again).toHaveBeenCalledOnce()
  expect(match.controls.end).toHaveBeenCalledOnce()
})

test('a scoreboard puts the highest total first, with dashes for a round not played', async () => {
  const rows = [
    { seat: 's1', figures: [null], won: null, total: 1 },
    { seat: 's2', note: 'Hearts', figures: [4], won: 0, total: 2 },
  ]
  const screen = mount(ScoreBoard, { props: { match: matchOf(), rows, figures: ['Deaths'] } })
  await expect.poll(() => screen.findAll('tbody tr')).toHaveLength(2)
  const cells = screen.findAll('tr').map((row) => row.findAll('th, td').map((cell) => cell.text()))
  expect(cells).toEqual([
    ['Player', 'Deaths', 'Points', 'Total'],
    ['Player 2Hearts', '4', '+0', '2'],
    ['Player 1', '–', '–', '1'],
  ])
})

test.each([
  [true, 2],
  [false, 1],
])('twenty scores that fill the screen (%s) take %i columns', async (fills, tables) => {
  const match = matchOf(20)
  const rows = match.players.value.map(({ id }) => ({ seat: id, won: 0, total: 0 }))
  const screen = mount(ScoreBoard, { props: { match, rows, fills } })
  await expect.poll(() => screen.findAll('tbody tr').length, { timeout: 60_000 }).toBe(20)
  expect(screen.findAll('table')).toHaveLength(tables)
})
