import 'fake-indexeddb/auto'
import { mount, type VueWrapper } from '@vue/test-utils'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { nextTick } from 'vue'
import { CLASSIC } from '../../../src/games/spyfall/packs/builtIn'
import { mixPacks } from '../../../src/games/spyfall/packs/mix'
import { numberOfWord, ROUND_WORDS } from '../../../src/games/spyfall/rules/roundWords'
import PackChooser from '../../../src/games/spyfall/ui/packs/PackChooser.vue'
import { shownPack } from '../../../src/games/spyfall/ui/packs/shownPack'
import { withTwins } from '../../../src/games/spyfall/ui/packs/twins'
import { useBorrowedLanguage } from '../../../src/language/choice'
import { showEnglish } from '../../../src/language/english'
import { deleteLocal } from '../../../src/storage/local'
import { makePlayers, TABLE } from '../../support/rules'
import { inMadeUp } from './madeUp'
import { button, id, nameOf, show, until } from './mount'
import { largestPack } from './packs/largest'
import { asking, dealt } from './round'

vi.mock('../../../src/device/sound')
vi.mock('../../../src/language/choice')

beforeEach(() => deleteLocal('spyfall.tableLanguage'))

/** The airplane, the bank, the beach and the casino, and one that is not built in. */
const locations = [...CLASSIC.locations.slice(0, 4), { name: 'Shed', roles: [] }]
const listed = (screen: VueWrapper, which = '') =>
  screen.findAll(`[aria-label="Locations"] button${which} .label`).map((one) => one.text())

/** A guess at the airplane, whose pilot is `pilot`. */
function guessing() {
  const game = asking({ settings: { locations } })
  const pilot = game.others[0]!
  const cards = { ...game.state.secrets.cards, [pilot]: { spy: false, place: 0, role: 4 } }
  game.plant({ place: 0, cards })
  game.accuse(pilot)
  return { game, pilot }
}

test('a card, the list and its marks follow the language, and outlast a reload', async () => {
  const { game, pilot } = guessing()
  const { screen } = await show(game, pilot)
  await button(screen, 'Show card').trigger('click')
  await button(screen, 'Airplane').trigger('click')
  expect(listed(screen)).toEqual(['Airplane', 'Bank', 'Beach', 'Casino', 'Shed'])
  inMadeUp()
  await nextTick()
  expect(listed(screen)).toEqual(['Ábaco', 'Bank', 'Beach', 'Shed', 'Vuelo'])
  expect(screen.get(id('card')).text()).toBe('✈️VueloYour role: Piloto')
  expect(listed(screen, '.crossed')).toEqual(['Vuelo'])
  screen.unmount()
  expect(listed((await show(game, pilot)).screen, '.crossed')).toEqual(['Vuelo'])
})

test('a pick is the same location after a change of language, and the result names it', async () => {
  const { game, pilot } = guessing()
  const { screen, match } = await show(game, game.spy)
  await button(screen, 'Airplane').trigger('click')
  inMadeUp()
  await nextTick()
  await button(screen, 'Confirm: Vuelo').trigger('click')
  expect(game.match.act(game.spy, match.sent[0])).toBeNull()
  expect(game.result.ending).toBe('right-guess')
  game.match.tick(10_000)
  const table = (await show(game, null)).screen
  expect(table.get(id('guess')).text()).toBe(`${nameOf(game.spy)} guessed Vuelo`)
  const row = table.findAll(id('standing')).find((one) => one.text().includes(nameOf(pilot)))!
  expect(row.get(id('played-as')).text()).toBe('Piloto')
})

test('the table’s board and its turn banner follow the language', async () => {
  const game = asking({ settings: { locations } })
  const { screen } = await show(game, null)
  inMadeUp()
  await nextTick()
  expect(screen.get(`${id('turn')} h2`).text()).toBe(`Turno de ${nameOf(game.asker)}`)
  expect(screen.get('.board li').text()).toContain('Ábaco')
})

test('the filter goes by the words on the screen', async () => {
  const game = asking()
  game.accuse(game.others[0]!)
  inMadeUp()
  const { screen } = await show(game, game.spy)
  await screen.get('input:not([role="switch"])').setValue('abac')
  expect(listed(screen)).toEqual(['Ábaco'])
})

describe('the table’s language', () => {
  const beneath = (screen: Pick<VueWrapper, 'findAll'>) =>
    screen.findAll(`${id('table-name')} [lang="en"][dir="ltr"]`).map((one) => one.text())

  test('is offered only where it differs, shows beneath built-in names, and is remembered', async () => {
    const { game, pilot } = guessing()
    const { screen } = await show(game, pilot)
    expect(screen.find('[role="switch"]').exists()).toBe(false)
    inMadeUp()
    await button(screen, 'Show card').trigger('click')
    expect(beneath(screen)).toEqual([])
    await screen.get('[role="switch"]').setValue(true)
    await until(() => beneath(screen).length > 0)
    expect(beneath(screen)).toEqual(['Airplane', 'Casino', 'Bank', 'Beach', 'Airplane'])
    screen.unmount()

    const spy = (await show(game, game.spy)).screen
    await button(spy, 'Show card').trigger('click')
    await until(() => beneath(spy).length > 0)
    expect(beneath(spy.get(id('card')))).toEqual(['You are the spy'])
    showEnglish()
    await nextTick()
    expect(beneath(spy)).toEqual([])
  })

  test('is not offered for locations that are all one’s own', async () => {
    const game = asking({ settings: { locations: [{ name: 'Shed' }, { name: 'Attic' }] } })
    game.accuse(game.others[0]!)
    inMadeUp()
    expect((await show(game, 's1')).screen.find('[role="switch"]').exists()).toBe(false)
  })
})

test('a device that is passed round asks for a seat’s language from its cover until it is put down', async () => {
  const players = makePlayers(3).map((one, at) => ({ ...one, language: at === 1 ? 'pl' : null }))
  const game = dealt({ players })
  const { screen, sync } = await show(game, null, { steers: true, local: ['s1', 's2', 's3'] })
  const wanted = vi.mocked(useBorrowedLanguage).mock.lastCall![0]
  const seen = [wanted()]
  game.do('s1', 'ready')
  await sync()
  seen.push(wanted())
  await button(screen, 'I am Player 2').trigger('click')
  seen.push(wanted())
  game.do('s2', 'ready')
  await sync()
  expect([...seen, wanted()]).toEqual([null, 'pl', 'pl', null])
})

test('a round’s word is the same in any language, and has a number that can be said', async () => {
  const game = dealt({ players: makePlayers(3).map((one) => ({ ...one, kind: 'local' })) })
  game.do(TABLE, 'sendCards')
  inMadeUp()
  const { screen } = await show(game, null)
  const { word } = game.match.view(TABLE).deck!
  const shown = ['round-word', 'round-number'].map((name) => screen.get(id(name)).text())
  expect(shown).toEqual([word, String(numberOfWord(word))])
  expect(new Set(ROUND_WORDS.map(numberOfWord)).size).toBe(ROUND_WORDS.length)
})

test.each([
  ['English', () => {}],
  ['another language', inMadeUp],
])('a copy that was made in %s doubles nothing beside its original', (_, speak) => {
  speak()
  const copy = shownPack(CLASSIC)
  const library = { packs: new Map([['copy', withTwins(copy)]]), damaged: [] }
  const mix = (packs: string[]) => mixPacks({ packs, without: [] }, library).locations
  expect(mix(['copy', 'classic'])).toEqual(CLASSIC.locations)
  expect(mix(['copy'])).toEqual(copy.locations)
})

test('the chooser says in words what is wrong with a mix', async () => {
  const large = largestPack('x')
  large.locations[0] = { ...large.locations[0], name: 'Bank' }
  const others = new Map([['ours', { ...large, size: large.locations.length }]])
  const problems = async (packs: string[]) => {
    const screen = mount(PackChooser, { props: { others, modelValue: { packs, without: [] } } })
    await until(() => screen.find('[role="alert"]').exists())
    return screen.get('[role="alert"]').text()
  }
  expect(await problems(['classic', 'ours'])).toMatch(/The last 19.*“Bank”/s)
  expect(await problems([])).toMatch(/at least 2.*Expanded stands in/)
})
