import { createPinia } from 'pinia'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { nextTick } from 'vue'
import { fillDisk, loadPage } from '../../storage/device'

async function start(disk?: Parameters<typeof loadPage>[0]) {
  const page = await loadPage(disk)
  const { useSettings } = await import('../../../src/app/settings/store')
  const { switches } = await import('../../../src/device/switches')
  const { toasts } = await import('../../../src/ui/toast')
  const told = () => toasts.value.map(({ text }) => text)
  return { ...page, switches, told, settings: useSettings(createPinia()) }
}

test('settings outlast a reload, and the theme is back before storage answers', async () => {
  const first = await start()
  await first.settings.update({ name: 'Ann', theme: 'light', music: false })
  await nextTick()
  delete document.documentElement.dataset.theme

  const { settings, switches } = await start(first.disk)
  expect(document.documentElement.dataset.theme).toBe('light')
  await settings.loaded
  expect([settings.name, switches.music, switches.speech]).toEqual(['Ann', false, true])
})

test('the language is back before storage answers, and goes when the data is deleted', async () => {
  const first = await start()
  await first.settings.update({ language: 'pl' })
  await nextTick()

  const { settings, deleteEverything } = await start(first.disk)
  const { deviceLanguage, lastLanguage } = await import('../../../src/language/choice')
  expect(deviceLanguage.value.tag).toBe('pl')
  await deleteEverything()
  await settings.load()
  await nextTick()
  expect([deviceLanguage.value.tag, lastLanguage()]).toEqual(['en', null])
})

test('a change made while the settings load wins, and loses none of the others', async () => {
  const first = await start()
  await first.settings.update({ name: 'Ann', theme: 'dark' })
  const { settings } = await start(first.disk)
  await Promise.all([settings.update({ name: 'Bo' }), settings.loaded])
  expect([settings.name, settings.theme]).toEqual(['Bo', 'dark'])
})

test('on a full disk a change applies for now, and the user is told once', async () => {
  const { settings, told } = await start()
  await settings.loaded
  fillDisk()
  expect(await settings.update({ name: 'A' })).toBe(false)
  await settings.update({ name: 'Ann' })
  expect(settings.name).toBe('Ann')
  expect(told()).toEqual([expect.stringContaining('out of space')])
})

test('a restore fills in the settings never chosen here, and keeps the rest', async () => {
  const { settingsRows } = await import('../../../src/app/settings/row')
  expect(
    settingsRows.merge({ name: '', theme: 'dark' }, { name: 'Ann', theme: 'light', music: false }),
  ).toEqual({ name: 'Ann', theme: 'dark', music: false })
})

test('a restored name is tidied as a typed one is', async () => {
  const { settingsRows } = await import('../../../src/app/settings/row')
  expect(v.parse(settingsRows.schema, { name: ' Ann\tLee\0' })).toEqual({ name: 'Ann Lee' })
})
