import type { Page } from '@playwright/test'
import { fitSensor, move, recordSpeech, spoken, WILD } from '../../games/joust/play'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { button } from '../../support/room'
import { shot } from '../../support/shots'
import { openConnections, tapWires } from '../connection/wiretap'

const step = (page: Page, title: string) =>
  expect(page.getByRole('heading', { name: title })).toBeVisible()

async function verdicts(page: Page) {
  await expect(button(page, 'Copy report')).toBeVisible()
  const rows = await page.getByRole('listitem').allInnerTexts()
  return Object.fromEntries(rows.map((row) => row.split(/\n+/, 2)))
}

test('a device that can do everything is told so, and its report names nobody', async ({
  devices,
}) => {
  const page = await devices.open({
    path: '/settings',
    async before(page) {
      await Promise.all([fitSensor(page), recordSpeech(page), tapWires(page)])
      const permissions = ['camera', 'accelerometer', 'gyroscope', 'clipboard-read']
      await page.context().grantPermissions([...permissions, 'screen-wake-lock'])
    },
  })
  await expect(page.getByTestId('offline-ready')).toBeVisible()
  await page.getByLabel('Your name').fill('Philippa')
  await page.getByRole('link', { name: 'Test this device' }).click()
  await shot(page, 'self-test-0')
  const startedAt = Date.now()
  await button(page, 'Start the test').click()

  await expect(button(page, 'Yes')).toBeVisible()
  await expectAccessible(page)
  await shot(page, 'self-test-1')
  await button(page, 'Yes').click()
  await expect(page.getByText('give the phone a good shake')).toBeVisible()
  await shot(page, 'self-test-2')
  await move(page, WILD)
  await button(page, 'Play three notes').click()
  await shot(page, 'self-test-3')
  await button(page, 'Yes').click()
  await button(page, 'Say something').click()
  expect(await spoken(page)).toEqual(['Welcome to the parlour.'])
  await button(page, 'Yes').click()
  await step(page, 'Keyboard')
  await shot(page, 'self-test-4')
  await page.getByLabel('Type “green felt”').pressSequentially('Green felt')

  const found = await verdicts(page)
  console.log(`    The self-test took ${Date.now() - startedAt} ms`)
  expect(Object.keys(found)).toHaveLength(12)
  expect(Object.entries(found).filter(([, verdict]) => verdict !== 'Works')).toEqual([])
  await expect(page.getByText('Everything works')).toBeVisible()
  expect(await openConnections(page)).toBe(0)
  await expectAccessible(page)
  await shot(page, 'self-test-5')

  await button(page, 'Copy report').click()
  await expect(page.getByText('Report copied')).toBeVisible()
  const report = await page.evaluate(() => navigator.clipboard.readText())
  expect(report).toMatch(/Chrome \d+ on \w+, in a tab/)
  expect(report).toMatch(/Motion: Works.* \(\d+ samples a second, at most 15.0 m/)
  expect(report).toContain('can take a room over')
  expect(report).toContain('adds capitals')
  expect(report).not.toMatch(/Philippa|localhost|https?:|\.local|\d+\.\d+\.\d+\.\d+|::/)
})

test('a device that can do little is told what to do about each part', async ({ devices }) => {
  const page = await devices.open({
    size: 'small',
    path: '/self-test',
    async before(page) {
      // Its fault quotes the file, and so an address.
      await page
        .context()
        .route('**/config.json', (route) => route.fulfill({ body: 'turn:10.1.2.3' }))
      await page.addInitScript(() => {
        for (const name of ['mediaDevices', 'wakeLock']) delete Navigator.prototype[name]
        Object.defineProperty(window, 'indexedDB', { value: undefined })
        // The connection is made, and nothing crosses it.
        RTCDataChannel.prototype.send = () => {}
      })
    },
  })
  await button(page, 'Start the test').click()
  await button(page, 'Try the sensor').click()
  await button(page, 'Play three notes').click()
  await button(page, 'No').click()
  await step(page, 'Speech')
  await button(page, 'Skip this').click()
  await button(page, 'It won’t come out right').click()

  expect(await verdicts(page)).toEqual({
    Camera: 'Problem',
    Motion: 'Problem',
    Sound: 'Problem',
    Speech: 'Not tried',
    Keyboard: 'Problem',
    'A link to itself': 'Problem',
    Hosting: 'Works',
    'Keeping the screen on': 'Problem',
    Storage: 'Problem',
    'Wi-Fi': 'Works',
    'Room codes': 'Problem',
    Address: 'Works',
  })
  await expect(page.getByRole('listitem').filter({ hasText: 'Room codes' })).toContainText(
    '10.1.2.3',
  )
  await expect(page.getByTestId('report')).not.toContainText('10.1.2.3')
  await shot(page, 'self-test-poor')
  await button(page, 'Test again').click()
  await step(page, 'Motion')
})
