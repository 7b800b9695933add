import 'fake-indexeddb/auto'
import { mount } from '@vue/test-utils'
import * as v from 'valibot'
import { expect, test, vi } from 'vitest'
import { markRaw, shallowRef } from 'vue'
import { joustManifest } from '../../../src/games/joust/manifest'
import { joust } from '../../../src/games/joust/rules/game'
import JoustSetup from '../../../src/games/joust/ui/setup/JoustSetup.vue'
import { preferences } from '../../../src/games/joust/ui/setup/preferences'
import { makePlayers } from '../../support/rules'
import { justRoles } from './arena'

async function form(settings = {}, steers = true) {
  const setup = shallowRef(v.parse(joust.settings, settings))
  const lobby = markRaw({ setup, steers, players: shallowRef(makePlayers(4)), configure: vi.fn() })
  const wrapper = mount(JoustSetup, { props: { lobby } })
  if (steers) await wrapper.get('[aria-expanded]').trigger('click')
  const choose = (value: string) => wrapper.get(`input[value="${value}"]`).setValue(true)
  return { wrapper, choose, sent: () => lobby.configure.mock.lastCall?.[0] }
}

test('the manifest has the rules’ range of players', () => {
  expect(joustManifest.players).toEqual(joust.players)
})

test('the duration shows only for a timed mode, and the deck only for Roles', async () => {
  const { wrapper, choose } = await form()
  const shows = () => ['Round duration', 'Roles in the deck'].map((x) => wrapper.text().includes(x))
  expect(shows()).toEqual([true, false])
  await choose('classic')
  expect(shows()).toEqual([false, false])
  await choose('roles')
  expect(shows()).toEqual([false, true])
})

test('quick changes add up, and are kept for the next game without the lineup', async () => {
  const { wrapper, choose, sent } = await form({ teams: 2 })
  await wrapper.get('select').setValue('1')
  await choose('one-shot')
  await choose('classic')
  const { lineup, ...kept } = sent()
  expect([kept.sensitivity, kept.gameMode, lineup.s1]).toEqual(['one-shot', 'classic', 1])
  await expect.poll(preferences.read, { timeout: 60_000 }).toEqual(kept)
})

test('moving a player warns of uneven teams, and a shuffle evens them', async () => {
  const { wrapper, sent } = await form({ teams: 2 })
  expect(wrapper.text()).not.toContain('uneven')
  await wrapper.get('select').setValue('1')
  expect(wrapper.text()).toContain('uneven: 1 against 3')
  await wrapper.get('.lineup button').trigger('click')
  expect(Object.values(sent().lineup).sort()).toEqual([0, 0, 1, 1])
})

test('the last role cannot leave the deck, and a Hunter without a Beast is explained', async () => {
  const { wrapper } = await form({ gameMode: 'roles', ...justRoles('beastHunter') })
  expect(wrapper.get('input[value="beastHunter"]').attributes('disabled')).toBeDefined()
  expect(wrapper.text()).toContain('dealt only with a Beast')
})

test('a guest sees the settings and the teams, and can change nothing', async () => {
  const { wrapper } = await form({ teams: 2, roundDuration: 45 }, false)
  expect(wrapper.text()).toMatch(/3 rounds of 45 seconds.*Hearts.*Spades/s)
  expect(wrapper.findAll('input, select, button')).toEqual([])
})

test('each mode is offered with its fewest players, and one that needs more says so', async () => {
  const { wrapper, choose } = await form()
  expect(wrapper.text().match(/From \d players/g)).toHaveLength(12)
  await choose('traitors')
  expect(wrapper.text()).toContain('Traitors needs 6 players, and there are 4.')
  expect(wrapper.text()).not.toContain('Teams')
})

test('King is played in teams, though the last setup had none', async () => {
  const { wrapper } = await form({ gameMode: 'king' })
  expect([wrapper.findAll('select').length, wrapper.text().includes('Off')]).toEqual([4, false])
})

test('Shuffle keeps the modes that were unticked', async () => {
  const { wrapper, sent } = await form({ gameMode: 'shuffle' })
  await wrapper.get('input[type="checkbox"][value="duels"]').setValue(false)
  expect(sent().modesLeftOut).toEqual(['duels'])
})

test('in one-shot, the setup names the roles that are not dealt', async () => {
  const { wrapper } = await form({ gameMode: 'roles', sensitivity: 'one-shot' })
  expect(wrapper.text()).toContain('Beast, Ironclad, Berserker, Troll, Siblings and Masochist.')
})
