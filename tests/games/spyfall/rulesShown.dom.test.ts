import 'fake-indexeddb/auto'
import { mount } from '@vue/test-utils'
import { expect, test, vi } from 'vitest'
import HowToPlay from '../../../src/games/spyfall/ui/lobby/HowToPlay.vue'
import { TABLE } from '../../support/rules'
import { id, nameOf, show } from './mount'
import { asking, dealt } from './round'

vi.mock('../../../src/device/sound')

test('at a last chance, the spy who was not caught has the screen of any other player', async () => {
  const game = asking({ players: 7, settings: { spies: 2, lastChance: true } })
  game.accuse(game.spies[0]!)
  const headings = []
  for (const seat of [...game.spies, game.others[0]!]) {
    headings.push((await show(game, seat)).screen.get(`${id('phase')} h2`).text())
  }
  expect(headings).toEqual(['Pick the location', 'The spy is guessing', 'The spy is guessing'])
})

test('a bonus point comes with the vote that earned it, though that found no majority', async () => {
  const game = asking({ settings: { minutes: 1 } })
  const voter = game.others[0]!
  game.do(voter, 'callVote')
  game.do(voter, 'vote', { for: game.spy })
  game.do(TABLE, 'closeVote')
  game.match.tick(200_000)
  const { screen } = await show(game, null)
  const rows = screen.findAll(id('standing')).filter((row) => row.find(id('bonus')).exists())
  expect(rows.map((row) => row.get(id('player')).text())).toEqual([nameOf(voter)])
  expect(screen.get(id('tally')).text()).toContain(nameOf(game.spy))
})

test('the house rules in force are on the card’s screen, and “How to play” does not contradict them', async () => {
  const game = dealt({ settings: { wrongAccusationLoses: true, lastChance: true } })
  const { screen } = await show(game, 's1')
  expect(screen.get(id('house-rules')).text()).toContain('Wrong accusation loses and Last chance')
  const plain = /the non-spies win|if you accuse the wrong player/g
  const told = (setup?: object) => mount(HowToPlay, { props: { setup } }).text()
  expect(told().match(plain)).toHaveLength(2)
  expect(told({ options: game.state.options }).match(plain)).toBeNull()
})

test('a round in which all were spies is shown to have had no location', async () => {
  const game = asking({ settings: { allSpies: true } })
  game.plant({ cards: Object.fromEntries(game.seats.map((seat) => [seat, { spy: true }])) })
  game.accuse('s2')
  const { screen } = await show(game, null)
  const shown = ['result-spy', 'result-location'].map((name) => screen.get(id(name)).text())
  expect(shown).toEqual(['Everyone!', 'There was none'])
})
