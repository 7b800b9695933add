import 'fake-indexeddb/auto'
import { enableAutoUnmount, flushPromises, mount, type VueWrapper } from '@vue/test-utils'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { h, shallowRef } from 'vue'
import { mixPacks } from '../../../../../src/games/spyfall/packs/mix'
import { library, shelf } from '../../../../../src/games/spyfall/ui/packs/library'
import PackChooser from '../../../../../src/games/spyfall/ui/packs/PackChooser.vue'
import PackEditor from '../../../../../src/games/spyfall/ui/packs/PackEditor.vue'
import PackImport from '../../../../../src/games/spyfall/ui/packs/PackImport.vue'
import { packRows } from '../../../../../src/games/spyfall/ui/packs/rows'
import { readRow, writeRow } from '../../../../../src/storage/rows'
import { question } from '../../../../../src/ui/confirm'
import { outline } from '../../packs/reading'

const loadLibrary = () => shelf.load().then(() => library.value)
const resolveChoice = async (choice) => mixPacks(choice, await loadLibrary())

const LONG = 'x'.repeat(61)
const COAST = {
  name: 'Coast',
  locations: [
    { name: 'Pier', roles: ['Angler'] },
    { name: 'Dune', roles: [] },
  ],
}

enableAutoUnmount(afterEach)
afterEach(() => void vi.restoreAllMocks())
beforeEach(async () => {
  await Promise.all([...(await loadLibrary()).packs.keys()].map((id) => shelf.remove(id)))
})

async function press(screen: VueWrapper, name: string) {
  const buttons = screen.findAll('button')
  await buttons
    .findLast((one) => (one.attributes('aria-label') ?? one.text()).includes(name))!
    .trigger('click')
  await flushPromises()
}

function type(screen: VueWrapper, label: string, text: string) {
  const id = screen
    .findAll('label')
    .find((one) => one.text() === label)!
    .attributes('for')
  return screen.get(`[id="${id}"]`).setValue(text)
}

function tick(screen: VueWrapper, name: string) {
  return screen
    .findAll('label')
    .findLast((one) => one.text().includes(name))!
    .get('input')
    .trigger('change')
}

function openEditor() {
  const id = shelf.add(COAST)
  const screen = mount(() => h(PackEditor, { id, pack: library.value.packs.get(id)! }))
  const stored = async () => (await shelf.load(), outline((await readRow(packRows, id))!))
  return { id, screen, stored }
}

function openChooser(packs: string[]) {
  const choice = shallowRef({ packs, without: [] as string[] })
  const screen = mount(() =>
    h(PackChooser, {
      modelValue: choice.value,
      'onUpdate:modelValue': (next) => (choice.value = next),
    }),
  )
  return { screen, choice }
}

test('a location is stored as it is typed, and undone as one step', async () => {
  const { screen, stored } = openEditor()
  await press(screen, 'Add location')
  await type(screen, 'Location name', '🌊 Re')
  await type(screen, 'Location name', '🌊 Reef')
  await type(screen, 'Roles', 'Diver\nShark')
  expect(await stored()).toEqual(['Pier=Angler', 'Dune', '[🌊]Reef=Diver|Shark'])
  await press(screen, 'Add another')
  await type(screen, 'Location name', 'Cove')
  await press(screen, 'Done')
  await press(screen, 'Undo')
  await press(screen, 'Undo')
  expect(await stored()).toEqual(['Pier=Angler', 'Dune'])
  await press(screen, 'Redo')
  expect(await stored()).toHaveLength(3)
})

test('a name that is taken is not stored, and closing on it asks first', async () => {
  const { screen, stored } = openEditor()
  await press(screen, 'Dune')
  await type(screen, 'Location name', 'PIE')
  await type(screen, 'Location name', 'PIER')
  expect(screen.get('[role="alert"]').text()).toContain('already has “Pier”')
  expect(await stored()).toEqual(['Pier=Angler', 'Dune'])
  await press(screen, 'Done')
  question.value!.answer(false)
  await flushPromises()
  expect(screen.find('dialog').exists()).toBe(true)
})

test('a removal and a renaming can be undone', async () => {
  const { id, screen, stored } = openEditor()
  await type(screen, 'Pack name', 'Shore')
  await press(screen, 'Pier')
  await press(screen, 'Remove')
  expect(await stored()).toEqual(['Dune'])
  await press(screen, 'Undo')
  expect(await stored()).toEqual(['Pier=Angler', 'Dune'])
  expect(library.value.packs.get(id)!.name).toBe('Shore')
  await press(screen, 'Undo')
  expect(screen.get('input').element.value).toBe('Coast')
})

test('text with a fault names its line, and all that is sound is kept', async () => {
  const { screen, stored } = openEditor()
  await press(screen, 'Edit as text')
  await vi.dynamicImportSettled()
  await flushPromises()
  expect(screen.get('textarea').element.value).toBe('Pier: Angler\nDune')
  await type(screen, 'A location on each line', `Pier: Crab\n: Angler\nReef: Diver, ${LONG}`)
  await screen.get('textarea').trigger('blur')
  expect(screen.get('[role="alert"]').text()).toMatch(/^Line 2/)
  expect(await stored()).toEqual(['Pier=Crab', 'Reef=Diver'])
  await type(screen, 'A location on each line', 'Cove: Smuggler, Seal')
  await press(screen, 'Done')
  expect(await stored()).toEqual(['Cove=Smuggler|Seal'])
})

test('with storage full, the user is told, the stored pack is whole and the edit is playable', async () => {
  const { id, screen, stored } = openEditor()
  await shelf.load()
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })
  await press(screen, 'Add location')
  await type(screen, 'Location name', 'Reef')
  expect(await stored()).toEqual(['Pier=Angler', 'Dune'])
  expect(screen.get('[role="alert"]').text()).toContain('could not store')
  expect((await resolveChoice({ packs: [id], without: [] })).locations).toHaveLength(3)
})

test('a second import of one pack overwrites nothing', async () => {
  shelf.add(COAST)
  shelf.add(COAST)
  const names = [...(await loadLibrary()).packs.values()].map(({ name }) => name)
  expect(names.sort()).toEqual(['Coast', 'Coast 2'])
})

test('a pasted pack is given a name, and its warnings are worded', async () => {
  const screen = mount(PackImport, { props: { open: true } })
  await flushPromises()
  await type(screen, 'Or paste a list or a table', 'Pier: Angler, angler')
  await press(screen, 'Preview')
  await vi.waitUntil(() => screen.text().includes('Found 1 location'), 60_000)
  expect(screen.text()).toContain('Line 1: A repeated role was merged.')
  await press(screen, 'Save pack')
  expect(shelf.sorted().map(([, { name }]) => name)).toEqual(['Imported pack'])
})

test('a restore keeps the pack that was edited last', () => {
  const [older, newer] = [1e12, 2e12].map((editedAt) => ({ ...COAST, editedAt }))
  expect(packRows.merge(older, newer)).toBe(newer)
  expect(packRows.merge(newer, older)).toBe(newer)
})

test('the host mixes packs, and leaves out single locations', async () => {
  shelf.add(COAST)
  const { screen, choice } = openChooser(['classic'])
  await tick(screen, 'Coast')
  await press(screen, 'Choose locations (22 of 22)')
  await tick(screen, 'Bank')
  await tick(screen, 'Dune')
  expect((await resolveChoice(choice.value)).packs).toEqual([
    { id: 'classic', size: 19 },
    { name: 'Coast', size: 1 },
  ])
})

test('a missing pack is reported until the host chooses again', async () => {
  const { screen, choice } = openChooser(['gone'])
  await vi.waitUntil(() => screen.find('[role="alert"]').exists(), 60_000)
  expect(screen.get('[role="alert"]').text()).toMatch(/no longer.*Expanded stands in/s)
  await tick(screen, 'Classic')
  expect(choice.value.packs).toEqual(['classic'])
  expect(screen.find('[role="alert"]').exists()).toBe(false)
})

test('a pack made in the chooser is chosen, and the choice is given again when it is done', async () => {
  const { screen, choice } = openChooser([])
  await press(screen, 'New pack')
  const before = choice.value
  await press(screen, 'Edit as text')
  await type(screen, 'A location on each line', 'Attic\nCellar')
  await press(screen, 'Done')
  await press(screen, 'Close')
  expect(choice.value).not.toBe(before)
  expect((await resolveChoice(choice.value)).packs).toEqual([{ name: 'My pack', size: 2 }])
})

test.each([
  [['Diver', LONG, 'Shark'], 2],
  [Array.from({ length: 21 }, (_, at) => `Role ${at}`), 20],
])('a role that cannot be saved costs no other: %#', async (roles, kept) => {
  const { id, screen } = openEditor()
  await press(screen, 'Add location')
  await type(screen, 'Location name', 'Reef')
  await type(screen, 'Roles', roles.join('\n'))
  expect(screen.find('[role="alert"]').exists()).toBe(true)
  expect((await loadLibrary()).packs.get(id)!.locations[2].roles).toHaveLength(kept)
})

test('a name that grows too long leaves no part of itself', async () => {
  const { id, screen } = openEditor()
  for (const name of [LONG.slice(1), LONG]) await type(screen, 'Pack name', name)
  expect([(await loadLibrary()).packs.get(id)!.name, screen.get('input').element.value]).toEqual([
    'Coast',
    LONG,
  ])
})

test('what another tab writes meanwhile is kept, through a sheet that is open and an undo', async () => {
  const { id, screen, stored } = openEditor()
  await press(screen, 'Pier')
  await shelf.load()
  const locations = [
    { name: 'Pier', roles: ['Angler', 'Gull'] },
    { name: 'Cove', roles: [] },
  ]
  await writeRow(packRows, id, { name: 'Shore', locations, editedAt: Date.now() })
  for (const roles of ['Angler\nCra', 'Angler\nCrab']) {
    await type(screen, 'Roles', roles)
    await stored()
  }
  expect([await stored(), library.value.packs.get(id)!.name]).toEqual([
    ['Pier=Angler|Crab|Gull', 'Cove'],
    'Shore',
  ])
  await press(screen, 'Done')
  await press(screen, 'Undo')
  expect((await stored())[1]).toBe('Cove')
})

test('left-out locations stay out when their pack is unticked and ticked', async () => {
  const { screen, choice } = openChooser(['classic'])
  await shelf.load()
  await press(screen, 'Choose locations')
  await tick(screen, 'Bank')
  await press(screen, 'Done')
  await tick(screen, 'Classic')
  await tick(screen, 'Classic')
  expect(choice.value).toEqual({ packs: ['classic'], without: ['bank'] })
})

test('a new pack that is closed at once leaves nothing', async () => {
  const { screen, choice } = openChooser(['classic'])
  await press(screen, 'New pack')
  await press(screen, 'Close')
  expect([(await loadLibrary()).packs.size, choice.value.packs]).toEqual([0, ['classic']])
})
