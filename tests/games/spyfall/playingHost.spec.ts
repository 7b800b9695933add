import { expectAccessible } from '../../support/access'
import { expect, test } from '../../support/fixtures'
import { chooseGame, dialog, hostRoom, leaveRoom, startGame, tick } from '../../support/room'
import { expectSeated, seatPhones } from './party'
import {
  accuse,
  allReady,
  askInWriting,
  button,
  configure,
  expectPhase,
  expectResult,
  guess,
  pagesOf,
  playAnotherRound,
  readCards,
  readScores,
  type Phone,
} from './play'

const GUESTS = ['Bruno', 'Chidi', 'Dara', 'Emil', 'Farah', 'Goran']

async function guessEarly({ page }: Phone) {
  await button(page, 'Guess early').click()
  await button(page, 'Go to the guess').click()
  await expect(page.locator('dialog[open]')).toHaveCount(0)
}

test('a playing host and seven phones play typed rounds with two spies and the house rules', async ({
  devices,
}) => {
  const host = await devices.open({ size: 'phone' })
  const code = await hostRoom(host, 'Ada')
  await chooseGame(host, 'Spyfall')
  const phones = [{ page: host, name: 'Ada' }, ...(await seatPhones(devices, code, GUESTS))]
  const on = ['Wrong accusation loses', 'Early guess', 'Last chance']
  await configure(host, { typed: true, on })
  await tick(host.getByRole('radio', { name: 'Two', exact: true }))
  await expect(phones[1]!.page.getByTestId('spyfall-settings')).toContainText('Last chance')
  await expectSeated(host, 7)
  await startGame(host)

  const totals: Record<string, number> = {}
  async function expectPoints(winners: Phone[], points: number) {
    for (const { name } of phones) totals[name] ??= 0
    for (const { name } of winners) totals[name]! += points
    expect(await readScores(host)).toEqual(totals)
  }

  await test.step('a wrong accusation loses, while a late arrival watches', async () => {
    const { spies, others } = await readCards(phones)
    expect(spies).toHaveLength(2)
    await allReady(phones)
    const [late] = await seatPhones(devices, code, ['Hana'])
    await expectPhase([late!.page], 'questions')
    await expect(button(late!.page, 'Show card')).toHaveCount(0)

    await askInWriting(phones, 'Do you come here often?', 'Only on <b>weekdays</b>', [late!.page])
    const asker = await askInWriting(phones, 'Is it loud?', 'After dark', [late!.page])
    await button(asker.page, 'Send').click()
    await expect(asker.page.getByRole('alert')).toHaveText('Type something first.')
    await expectAccessible(asker.page)

    await accuse(phones, others[0]!)
    await expectResult([...pagesOf(phones), late!.page], `The vote fell on ${others[0]!.name}`)
    await expectPoints(spies, 7)
    await expectAccessible(host)
    phones.push(late!)
  })

  await test.step('only a spy can guess early, and either right guess wins', async () => {
    await playAnotherRound(host, pagesOf(phones))
    const { spies, others, location } = await readCards(phones)
    await button(host, 'Begin without waiting').click()
    await expectPhase(pagesOf(phones), 'questions')
    await guessEarly(others[0]!)
    await askInWriting(phones, 'Still here?', 'Nothing has happened')
    await guessEarly(spies[0]!)
    await guess(spies[0]!.page, location === 'Bank' ? 'Beach' : 'Bank')
    await guess(spies[1]!.page, location)
    await expectResult(pagesOf(phones), 'A spy guessed the location')
    await expectPoints(spies, 8)
  })

  await test.step('a caught spy has a last chance, and loses with no guess', async () => {
    await playAnotherRound(host, pagesOf(phones))
    const { spy, others } = await readCards(phones)
    await button(host, 'Begin without waiting').click()
    await accuse(phones, spy)
    await expect(host.getByTestId('phase')).toContainText(`${spy.name} is caught`)
    await button(host, 'Stop waiting').click()
    await button(dialog(host, 'Stop waiting for the guess?'), 'Stop').click()
    await expectResult(pagesOf(phones), 'The caught spy made no guess')
    await expectPoints(others, 2)
  })

  await test.step('a round that the host ends is not scored', async () => {
    await playAnotherRound(host, pagesOf(phones))
    await button(host, 'End this round').click()
    await button(host, 'End round').click()
    await expectResult(pagesOf(phones), 'The round was ended early')
    await expectPoints([], 0)
  })

  await test.step('a round goes on without a non-spy, but not without a spy', async () => {
    await playAnotherRound(host, pagesOf(phones))
    const { spies, others } = await readCards(phones)
    await leaveRoom(others.find(({ page }) => page !== host)!.page)
    await expect(host.getByTestId('phase')).toContainText('0 of 7')
    await leaveRoom(spies.find(({ page }) => page !== host)!.page)
    await expectResult([host], 'A spy left the room')
    await expectPoints([], 0)
  })
})
