import { mount } from '@vue/test-utils'
import { expect, onTestFinished, test, vi } from 'vitest'
import { playTones } from '../../../../src/device/sound'
import { vibrate } from '../../../../src/device/vibration'
import { joust } from '../../../../src/games/joust/rules/game'
import { ROUND_MODE_IDS } from '../../../../src/games/joust/rules/ids'
import { LOOKS } from '../../../../src/games/joust/ui/modes/list'
import JoustPhone from '../../../../src/games/joust/ui/phone/JoustPhone.vue'
import { EFFECTS } from '../../../../src/games/joust/ui/sound/effects'
import JoustTable from '../../../../src/games/joust/ui/table/JoustTable.vue'
import { modeBrief, modeName } from '../../../../src/games/joust/ui/words'
import { addSection, language, shownCatalogue, showLanguage } from '../../../../src/language/t'
import { fakeMatch } from '../../../support/match'
import { startMatch, TABLE } from '../../../support/rules'
import { arena } from '../arena'
import { fakeMotion, said, show, timesPlayed, useStage } from '../stage'

vi.mock('../../../../src/device/sound')
vi.mock('../../../../src/device/speech')
vi.mock('../../../../src/device/vibration')
vi.mock('../../../../src/device/shakeToUndo')
vi.mock('../../../../src/games/joust/ui/sound/music', () => ({ playMusic: () => () => {} }))
useStage()

const phone = (game, seat: string) =>
  show(JoustPhone, game, { seat, props: { motion: fakeMotion() } })

test.each(ROUND_MODE_IDS)(
  'before %s, both screens explain it, and the room’s voice reads that once',
  async (gameMode) => {
    const game = { match: startMatch(joust, { players: 6, settings: { gameMode } }) }
    const [name, brief] = [modeName(gameMode), modeBrief(gameMode)]
    const { fanfare } = LOOKS[gameMode]
    for (const screen of [show(JoustTable, game), phone(game, 's1')]) {
      await screen.settle()
      expect(screen.texts('brief')[0]).toContain(brief)
    }
    expect([said(), timesPlayed(fanfare)]).toEqual([[`${name}. ${brief}`], 1])
  },
)

test.each(['werewolf', 'traitors'] as const)(
  'in %s, a phone looks, sounds and buzzes the same on either side',
  async (gameMode) => {
    const seen = []
    for (const isCovert of [true, false]) {
      const game = arena({ gameMode, players: 6 })
      const [seat] = game.where(({ covert, team }) => covert === isCovert && !team)
      vi.clearAllMocks()
      const { wrapper, run } = phone(game, seat)
      await run(3000, { [seat]: 0.5 })
      const ownMarks = /var\(--player-\d+\)|<\/span>\d+/g
      seen.push([
        wrapper.html().replace(ownMarks, ''),
        vi.mocked(playTones).mock.calls,
        vi.mocked(vibrate).mock.calls,
      ])
      wrapper.unmount()
    }
    expect(seen[0]).toEqual(seen[1])
  },
)

test('the howl sounds on a phone, and shows the wolves there', async () => {
  const game = arena({ gameMode: 'werewolf', players: 3 })
  const [wolf] = game.where(({ covert }) => covert)
  game.runTo(34_500)
  const { texts, all, run } = phone(game, wolf)
  expect(all('crest')).toEqual([])
  await run(600)
  expect([all('crest').length, timesPlayed(EFFECTS.howl)]).toEqual([1, 1])
  expect(texts('mode-note')).toEqual([`Player ${wolf.slice(1)} is the wolf`])
})

test('a king’s phone wears the crown, in the colour of the team', () => {
  const game = arena({ gameMode: 'king', players: 4 })
  const [king, guard] = [true, false].map((is) => {
    const [seat] = game.where(
      ({ seat, team }) => team === 1 && (seat === game.scene()[1].seat) === is,
    )
    return phone(game, seat)
  })
  expect([king, guard].map(({ all }) => all('crest').length)).toEqual([1, 0])
  for (const { all } of [king, guard])
    expect(all('fill')[0].attributes('style')).toContain('--team-2')
})

test('the two of a pair share a colour that no other pair has', () => {
  const game = arena({ gameMode: 'tournament', players: 20 })
  const colours = game
    .scene()[0]
    .map(({ seats }) => seats.map((seat) => phone(game, seat).all('fill')[0].attributes('style')))
  expect(colours.every(([one, other]) => one === other)).toBe(true)
  expect(new Set(colours.flat()).size).toBe(10)
})

test('the table times each duel, calls only one that runs out, and names the next two', async () => {
  const game = arena({ gameMode: 'duels', players: 2 })
  const [one, other] = game.scene().bout.seats.map((seat) => `Player ${seat.slice(1)}`)
  const { texts, run } = show(JoustTable, game)
  await run(2000)
  expect(texts('clock')).toEqual(['00:18'])
  await run(1500, { [game.scene().bout.seats[0]]: 17 })
  await run(23_400)
  expect(said()).toEqual([`Duel 2 of 4: ${other} against ${one}`, '5', '4', '3', '2', '1'])
})

test('a phone counts in its own fight, and not another’s', async () => {
  const game = arena({ gameMode: 'duels', players: 4 })
  const { bout, queue } = game.scene()
  const waiting = phone(game, queue[1])
  await waiting.run(6000, { [bout.seats[0]]: 17 })
  expect([waiting.texts('mode-note'), timesPlayed(EFFECTS.count)]).toEqual([
    ['You are next · 0 wins'],
    0,
  ])
})

test('a table that was a base offers itself for the next match, and not for another room’s first', () => {
  const offers = (id: number, isBase = false) => {
    const rules = startMatch(joust, { players: 4, settings: { gameMode: 'domination' } })
    if (isBase) rules.act(TABLE, { type: 'beBase', round: 1, on: true })
    const match = fakeMatch({ view: rules.view(TABLE), seat: null, players: rules.players })
    mount(JoustTable, { props: { match: Object.assign(match, { id }) } })
    return match.sent.map(({ type }) => type)
  }
  offers(1, true)
  expect([offers(1), offers(2)]).toEqual([[], ['beBase']])
})

test('a change of language words the news again, and does not sound it again', async () => {
  const game = arena({ gameMode: 'werewolf', players: 3 })
  game.runTo(35_500)
  const screens = [show(JoustTable, game), phone(game, 's1')]
  await screens[0].settle()
  vi.clearAllMocks()

  const english = language.value
  const other = { ...english, tag: 'other' }
  addSection(other, 'joust', [...shownCatalogue().messages, ['joust-wolves-shown', 'Awoo']])
  onTestFinished(() => showLanguage(english))
  showLanguage(other)
  await screens[0].settle()
  expect([screens[0].texts('mode-news'), screens[1].texts('mode-note')]).toEqual([
    ['Awoo'],
    ['Awoo'],
  ])
  expect([said(), timesPlayed(EFFECTS.howl)]).toEqual([[], 0])
})
