import type { Page } from '@playwright/test'
import { readEntries } from '../../build/messages/read'
import { expectPhase, inPhase } from '../games/spyfall/play'
import { expect, test } from '../support/fixtures'
import { wordsOf } from '../support/languages'
import { closeHostPairing, openHostPairing, pairByPaste } from '../support/pairing'
import {
  addLocalPlayer,
  button,
  closeSheet,
  hostRoom,
  openPeople,
  openTable,
  startGame,
} from '../support/room'
import { shot } from '../support/shots'

const NAMES = { ar: 'العربية', de: 'Deutsch', ja: '日本語', pl: 'Polski', ru: 'Русский' }

/** A device, and the language that it shows. */
class Speaker {
  tag = 'en'
  say = wordsOf('en')
  constructor(
    readonly page: Page,
    readonly name = '',
  ) {}

  tap = (id: string, parts = {}) => button(this.page, this.say(id, parts)).click()
  list = () => this.page.getByRole('list', { name: this.say('spyfall-places') })
  place = (id: string) => button(this.list(), this.say(id))

  async close() {
    await button(this.page.locator('dialog[open]'), this.say('button-close')).click()
  }

  async choose(tag: keyof typeof NAMES) {
    await this.tap('room-menu')
    await this.page.getByRole('button', { name: NAMES[this.tag] ?? 'English' }).click()
    await button(this.page, NAMES[tag]).click()
    await expect(this.page.locator('html')).toHaveAttribute('lang', tag)
    Object.assign(this, { tag, say: wordsOf(tag) })
    await this.close()
  }

  /** The ids of the location and the role on the card, found by their words in this language. */
  async card() {
    const [card, show] = [
      this.page.getByTestId('card'),
      button(this.page, this.say('spyfall-show-card')),
    ]
    await expect(card.or(show)).toBeVisible()
    if (await show.isVisible()) await show.click()
    await expect(card).toBeVisible()
    const [location] = await card.getByTestId('location').allTextContents()
    const [role] = await card.getByTestId('role').allTextContents()
    if (location === undefined) return null
    const ids = [...readEntries('en').keys()].filter((id) => id.startsWith('place-'))
    const place = ids.find((id) => !/-\d+$/.test(id) && this.say(id) === location)
    const part = ids.find(
      (id) => id.replace(/-\d+$/, '') === place && id !== place && this.say(id) === role,
    )
    expect([place, part], `${location} and ${role} in ${this.tag}`).not.toContain(undefined)
    return { place: place!, role: part! }
  }
}

test('with no internet, four languages play one round, and the spy guesses in Japanese what was seen in Arabic', async ({
  devices,
  server,
}) => {
  const table = new Speaker(await devices.open({ size: 'tablet' }))
  const phones: Speaker[] = []
  for (const name of ['ليلى', 'Jörg', 'ゆき'])
    phones.push(new Speaker(await devices.open({ size: 'small' }), name))
  const all = [table, ...phones]
  const pages = all.map(({ page }) => page)
  for (const page of pages) await expect(page.getByTestId('offline-ready')).toBeVisible()
  await server.stop()
  await openTable(table.page)
  await openHostPairing(table.page)
  for (const { page, name } of phones) await pairByPaste(table.page, page, name)
  await closeHostPairing(table.page)
  for (const [index, tag] of (['ar', 'de', 'ja'] as const).entries())
    await phones[index].choose(tag)
  await startGame(table.page)
  await table.choose('ru')

  await expectPhase(pages, 'reveal')
  const cards = await Promise.all(phones.map((phone) => phone.card()))
  const spy = phones[cards.indexOf(null)]
  const [arab, changer] = phones.filter((phone) => phone !== spy)
  const dealt = cards[phones.indexOf(changer)]!
  expect(cards.flatMap((card) => card?.place ?? [])).toEqual([dealt.place, dealt.place])
  for (const phone of phones) await phone.tap('kit-ready')
  await expectPhase(pages, 'questions')

  await test.step('a change of language in mid-round keeps the seat, the card and the marks', async () => {
    const marked = ['place-bank', 'place-submarine']
    await changer.tap('spyfall-places')
    for (const id of marked) await changer.place(id).click()
    await changer.close()
    await changer.page.evaluate(() => Object.assign(window, { samePage: true }))
    await changer.choose('pl')
    expect(await changer.page.evaluate(() => 'samePage' in window)).toBe(true)
    expect(await changer.card()).toEqual(dealt)
    await changer.tap('spyfall-places')
    const labels = changer.list().locator('.label')
    const names = await labels.allTextContents()
    expect(names).toEqual(names.toSorted(new Intl.Collator('pl').compare))
    const crossed = await changer.list().locator('[aria-pressed="true"] .label').allTextContents()
    expect(crossed.sort()).toEqual(marked.map((id) => changer.say(id)).sort())

    await changer.page.getByRole('switch', { name: NAMES.ru }).check()
    await expect(labels.filter({ hasText: table.say('place-submarine') })).toContainText(
      changer.say('place-submarine'),
    )
    await shot(changer.page, 'mixed-table-language')
    await changer.close()
  })

  // The deal is by chance, so the languages go to the parts.
  await spy.choose('ja')
  await arab.choose('ar')
  await expect(arab.page.locator('html')).toHaveAttribute('dir', 'rtl')
  expect((await arab.card())!.place).toBe(dealt.place)
  await shot(arab.page, 'mixed-card')
  await shot(table.page, 'mixed-table')

  await arab.tap('spyfall-call-vote')
  await expectPhase(pages, 'vote')
  for (const phone of [spy, arab]) {
    await button(phone.page.getByRole('main'), changer.name).click()
    await phone.tap('spyfall-cast')
  }
  await changer.tap('spyfall-abstain')
  await expectPhase([spy.page], 'guess')
  await spy.place(dealt.place).click()
  await shot(spy.page, 'mixed-guess')
  await spy.tap('spyfall-confirm', { place: spy.say(dealt.place) })
  for (const { page, say } of all) {
    await expect(inPhase(page, 'result')).toContainText(say('spyfall-spies-win', { spies: 1 }))
    await expect(inPhase(page, 'result')).toContainText(say(dealt.place))
    await expect(page.getByTestId('standing')).toHaveCount(3)
  }
  await shot(arab.page, 'mixed-result')
})

test('a device that is passed round changes language with its holder', async ({ devices }) => {
  const page = await devices.open({ size: 'small' })
  await hostRoom(page, 'Ann')
  await addLocalPlayer(page, 'Oma', 'Cy')
  await button(await openPeople(page), 'Options for Oma').click()
  await page.getByLabel('Language for Oma').selectOption({ label: 'Deutsch' })
  await closeSheet(page)
  await startGame(page)
  for (const [name, tag] of Object.entries({ Ann: 'en', Oma: 'de', Cy: 'en' })) {
    const holder = Object.assign(new Speaker(page), { tag, say: wordsOf(tag) })
    await holder.tap('spyfall-i-am', { name })
    await holder.card()
    await expect(page.locator('html')).toHaveAttribute('lang', tag)
    await holder.tap('kit-ready')
  }
  await expect(button(page, 'Call a vote')).toBeVisible()
})
