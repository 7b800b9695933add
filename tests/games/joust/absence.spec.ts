import type { Page } from '@playwright/test'
import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { button, hostRoom, joinRoom, startGame } from '../../support/room'
import { shot } from '../../support/shots'
import {
  expectPlaying,
  fitSensor,
  getReady,
  readScoreboard,
  setUpJoust,
  shakeToDeath,
} from './play'

/** Headless Chromium never hides a page, so it is told that it is hidden. */
function setLocked(page: Page, locked: boolean) {
  return page.evaluate((locked) => {
    const value = locked ? 'hidden' : 'visible'
    Object.defineProperty(document, 'visibilityState', { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, locked)
}

test('nobody waits for a locked phone or one with no sensor, in any round or match', async ({
  devices,
}) => {
  const open = () => devices.open({ before: fitSensor, size: 'small' })
  const [ann, ben, cy, di] = [await open(), await open(), await open(), await devices.open()]
  const code = await hostRoom(ann, 'Ann')
  for (const [page, name] of [
    [di, 'Di'],
    [ben, 'Ben'],
    [cy, 'Cy'],
  ] as const)
    await joinRoom(page, code, name)
  await setUpJoust(ann, { mode: 'Roles', rounds: 2, teams: 2 })
  // With these, the one who is shaken might not be the one who loses.
  for (const name of ['Angel', 'Vampire', 'Zombie', 'Bodyguard']) {
    await ann.getByRole('checkbox', { name }).uncheck()
  }
  await startGame(ann)

  await expect(ben.getByTestId('joust-role')).toBeHidden()
  await shot(ben, 'joust-role-covered')
  await button(ben, 'Show role').click()
  const role = await ben.getByTestId('joust-role').innerText()
  await expectAccessible(ben)
  await shot(ben, 'joust-role-shown')
  await button(di, "I'm ready").click()
  await expect(di.getByRole('alert')).toContainText('you are watching')
  await getReady(cy)
  await setLocked(cy, true)
  await getReady(ann, ben)
  await button(ann, 'Deal teams again').click()

  for (const next of ['round', 'match', 'end']) {
    await expectPlaying(ben)
    await expect(ben.getByRole('main')).not.toContainText(role)
    await expect(cy.getByText('You are watching this round.')).toBeVisible()
    if (next === 'end') break
    await shot(ben, 'joust-roles-play')
    await shakeToDeath(ben)
    expect((await readScoreboard(ann, 2)).map(({ name }) => name)).toEqual(['Ann', 'Ben'])
    await shot(ann, `joust-teams-${next}`)
    if (next === 'match') await button(ann, 'Play again').click()
    await getReady(ann, ben)
    if (next === 'match') await button(ann, 'Deal teams again').click()
  }
})
