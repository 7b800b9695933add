import 'fake-indexeddb/auto'
import { Blob } from 'node:buffer'
import { mount } from '@vue/test-utils'
import { createPinia } from 'pinia'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { watch } from 'vue'
import { backUp, restore } from '../../../src/app/settings/backupActions'
import { readSettings, saveSettings } from '../../../src/app/settings/stored'
import { useSettings } from '../../../src/app/settings/store'
import YouSettings from '../../../src/app/settings/YouSettings.vue'
import { shareFile } from '../../../src/device/share'
import { deleteEverything } from '../../../src/storage/backup'
import { question } from '../../../src/ui/confirm'

const NETWORK = {
  version: 1,
  broker: { host: 'theirs.test', port: 443, path: '/', secure: true },
  iceServers: [
    { urls: 'stun:theirs.test' },
    { urls: 'turn:theirs.test', username: 'zoe', credential: 'hunter2' },
  ],
} as const

beforeEach(() => void vi.stubGlobal('reportError', console.error))
afterEach(async () => {
  vi.unstubAllGlobals()
  await deleteEverything()
})

async function backupOf(settings: object) {
  let text = ''
  await saveSettings(settings)
  await backUp((_name, saved) => (text = saved))
  await deleteEverything()
  return text
}

/** Restores with these answers, and gives the questions and the report. */
async function restoring(text: string, ...answers: (boolean | null)[]) {
  const asked: string[] = []
  const stop = watch(question, (open) => {
    if (open) asked.push(open.title)
    open?.answer(answers.shift() ?? null)
  })
  const report = await restore(new Blob([text]))
  stop()
  return { asked, text: report.text() }
}

test('a backup holds no TURN password', async () => {
  const text = await backupOf({ network: NETWORK })
  expect(text).toContain('stun:theirs.test')
  expect(text).not.toMatch(/hunter2|zoe/)
})

test.each([true, false, null])(
  'servers are taken from a file only on a yes (answer: %s)',
  async (answer) => {
    const { asked } = await restoring(await backupOf({ name: 'Zoë', network: NETWORK }), answer)
    const { name, network } = await readSettings()
    expect([asked, name, network?.broker]).toEqual([
      ['Use the backup’s servers?'],
      'Zoë',
      answer ? NETWORK.broker : undefined,
    ])
  },
)

test('a device’s own backup asks nothing, and leaves it its passwords', async () => {
  const text = await backupOf({ network: NETWORK })
  await saveSettings({ network: NETWORK })
  expect(await restoring(text)).toEqual({ asked: [], text: expect.stringContaining('has it all') })
  expect((await readSettings()).network).toEqual(NETWORK)
})

test.each([
  [true, 'light', '1 item updated'],
  [false, 'dark', 'Nothing was added. This device kept its own settings.'],
])('where settings differ, the user chooses (the backup’s: %s)', async (answer, theme, words) => {
  const text = await backupOf({ theme: 'light' })
  await saveSettings({ theme: 'dark' })
  expect((await restoring(text, answer)).text).toContain(words)
  expect((await readSettings()).theme).toBe(theme)
})

test.each([
  [true, 'pl'],
  [false, 'de'],
])('the language is chosen as any setting is (the backup’s: %s)', async (answer, language) => {
  const text = await backupOf({ language: 'pl' })
  await saveSettings({ language: 'de' })
  expect((await restoring(text, answer)).asked).toEqual(['Use the backup’s settings?'])
  expect((await readSettings()).language).toBe(language)
})

test('a device that has chosen no language takes the backup’s, even one it lacks', async () => {
  const { asked, text } = await restoring(await backupOf({ language: 'cy' }))
  expect([asked, text]).toEqual([[], 'Backup restored: 1 item added.'])
  expect((await readSettings()).language).toBe('cy')
})

test('a share that is cancelled is not called a backup', async () => {
  const share = () => Promise.reject(new DOMException('Cancelled', 'AbortError'))
  vi.stubGlobal('navigator', { canShare: () => true, share })
  expect((await backUp(shareFile)).text()).toBe('The backup was not shared.')
})

test('a name that is too long to save is not saved cut short', async () => {
  await saveSettings({ name: 'Ann' })
  const pinia = createPinia()
  await useSettings(pinia).loaded
  const field = mount(YouSettings, { global: { plugins: [pinia] } }).get('input')
  const long = 'Annabella Montgomery-Smith'
  for (let length = 4; length <= long.length; length++) await field.setValue(long.slice(0, length))
  expect([useSettings(pinia).name, field.element.value]).toEqual(['Ann', long])
})
