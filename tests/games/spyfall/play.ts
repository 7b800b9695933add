import { expect, type Locator, type Page } from '@playwright/test'
import { showMore, tick } from '../../support/room'

// Steps for browser tests. Each returns once its effect shows on the screens that it was given.

/** A phone, and the name of whoever holds it. */
export interface Phone {
  page: Page
  name: string
}

export interface Card {
  spy: boolean
  location: string | null
  role: string | null
}

export type Phase = 'reveal' | 'questions' | 'vote' | 'guess' | 'result'

export function button(page: Page | Locator, name: string) {
  return page.getByRole('button', { name, exact: true })
}

export function choices(page: Page) {
  return page.getByRole('group', { name: 'Whom do you ask?' })
}

export function pagesOf(phones: Phone[]) {
  return phones.map(({ page }) => page)
}

/** Matches while the screen is in this phase. */
export function inPhase(page: Page, phase: Phase) {
  if (phase === 'result') return page.getByTestId('result')
  if (phase === 'questions') return page.getByTestId('turn').filter({ visible: true })
  return page.locator(`[data-testid="phase"][data-phase="${phase}"]`)
}

export async function expectPhase(pages: Page[], phase: Phase) {
  for (const page of pages) await expect(inPhase(page, phase)).toBeVisible()
}

/** In the host's lobby, with Spyfall chosen. `on` lists the labels of switches to turn on. */
export async function configure(
  host: Page,
  { minutes, typed, on = [] }: { minutes?: number; typed?: boolean; on?: string[] },
) {
  if (minutes !== undefined) {
    await tick(host.getByRole('radio', { name: 'Other' }))
    await host.getByLabel('Minutes', { exact: true }).fill(String(minutes))
    await host.getByLabel('Minutes', { exact: true }).blur()
  }
  if (typed !== undefined) {
    await tick(host.getByRole('radio', { name: typed ? 'Typed' : 'Spoken' }))
  }
  if (on.length > 0) await showMore(host)
  for (const name of on) await tick(host.getByRole('switch', { name }))
}

/** Uncovers the card if it is covered, and leaves it so. */
export async function readCard(page: Page): Promise<Card> {
  const card = page.getByTestId('card')
  await expect(card.or(button(page, 'Show card'))).toBeVisible()
  if (!(await card.isVisible())) await button(page, 'Show card').click()
  await expect(card).toBeVisible()
  const [location = null] = await card.getByTestId('location').allTextContents()
  const [role = null] = await card.getByTestId('role').allTextContents()
  return { spy: location === null, location, role }
}

/** Reads every card of a round that has just been dealt. */
export async function readCards<Held extends Phone>(phones: Held[]) {
  await expectPhase(pagesOf(phones), 'reveal')
  const dealt: (Held & { card: Card })[] = []
  for (const phone of phones) dealt.push({ ...phone, card: await readCard(phone.page) })
  const spies = dealt.filter(({ card }) => card.spy)
  const others = dealt.filter(({ card }) => !card.spy)
  return { dealt, spies, spy: spies[0]!, others, location: others[0]!.card.location! }
}

/** `phones` must be everyone whom the reveal waits for. `watching` are tables and spectators. */
export async function allReady(phones: Phone[], watching: Page[] = []) {
  for (const { page } of phones) await button(page, "I'm ready").click()
  await expectPhase([...pagesOf(phones), ...watching], 'questions')
}

/** The phone whose player may ask now. */
export async function findAsker<Held extends Phone>(phones: Held[]): Promise<Held> {
  let askers: Held[] = []
  await expect
    .poll(async () => {
      const asking = await Promise.all(phones.map(({ page }) => choices(page).isVisible()))
      askers = phones.filter((_, index) => asking[index])
      return askers.length
    })
    .toBe(1)
  return askers[0]!
}

/** The asker asks the next phone in the list, which then has the turn and is returned. */
export async function askAloud<Held extends Phone>(phones: Held[], watching: Page[] = []) {
  const asker = await findAsker(phones)
  const asked = phones[(phones.indexOf(asker) + 1) % phones.length]!
  await button(choices(asker.page), asked.name).click()
  await expect(choices(asked.page)).toBeVisible()
  for (const page of [...pagesOf(phones), ...watching]) {
    if (page === asked.page) continue
    await expect(page.getByTestId('turn')).toContainText(`asking ${asked.name}`)
  }
  return asked
}

/** One typed exchange with the next phone in the list. Use an answer that is not in the log yet. */
export async function askInWriting<Held extends Phone>(
  phones: Held[],
  question: string,
  answer: string,
  watching: Page[] = [],
) {
  const asker = await findAsker(phones)
  const asked = phones[(phones.indexOf(asker) + 1) % phones.length]!
  await button(choices(asker.page), asked.name).click()
  await asker.page.getByLabel('Your question').fill(question)
  await button(asker.page, 'Send').click()
  await expect(asked.page.locator('blockquote')).toContainText(question)
  await asked.page.getByLabel('Your answer').fill(answer)
  await button(asked.page, 'Send').click()
  for (const page of [...pagesOf(phones), ...watching]) {
    await expect(page.getByTestId('log')).toContainText(answer)
  }
  return asked
}

export async function callVote(caller: Page, screens: Page[]) {
  await button(caller, 'Call a vote').click()
  await expectPhase(screens, 'vote')
}

/** Picks a suspect, and leaves the last tap, on "Cast vote", to the caller. */
export async function pickSuspect(page: Page, name: string) {
  await button(page.getByRole('group', { name: 'Who is the spy?' }), name).click()
  await expect(button(page, 'Cast vote')).toBeEnabled()
}

/** Votes for a name, or abstains with null. Returns once the host has taken the vote. */
export async function vote(page: Page, name: string | null) {
  if (name !== null) await pickSuspect(page, name)
  await button(page, name === null ? 'Abstain' : 'Cast vote').click()
  await expect(button(page, 'Abstain')).toBeHidden()
}

/** A whole vote in which everyone names `suspect`, who abstains. Follow it with `expectPhase`. */
export async function accuse(phones: Phone[], suspect: Phone, caller = phones[0]!) {
  await callVote(caller.page, pagesOf(phones))
  for (const { page } of phones) await vote(page, page === suspect.page ? null : suspect.name)
}

/** The spy's guess. Returns once the host has taken it. */
export async function guess(page: Page, location: string) {
  await expectPhase([page], 'guess')
  await button(page.getByRole('list', { name: 'Locations' }), location).click()
  const confirm = button(page, `Confirm: ${location}`)
  await confirm.click()
  await expect(confirm).toBeHidden()
}

export async function expectResult(pages: Page[], text: string | RegExp) {
  for (const page of pages) await expect(page.getByTestId('result')).toContainText(text)
}

/** The totals on a result, by name. It waits for the scores, which are staged last. */
export async function readScores(page: Page): Promise<Record<string, number>> {
  const rows = page.getByTestId('standing')
  await expect(rows.first()).toBeVisible()
  const names = await rows.getByTestId('player').allTextContents()
  const scores = await rows.getByTestId('score').allTextContents()
  return Object.fromEntries(names.map((name, index) => [name, Number(scores[index])]))
}

export async function playAnotherRound(host: Page, screens: Page[]) {
  await button(host, 'Play another round').click()
  await expectPhase(screens, 'reveal')
}

/** From a fresh deal to its result, in which the vote catches the spy: the others score 2 each. */
export async function catchTheSpy<Held extends Phone>(phones: Held[], watching: Page[] = []) {
  const round = await readCards(phones)
  await allReady(phones, watching)
  await accuse(phones, round.spy)
  await expectResult([...pagesOf(phones), ...watching], 'The non-spies win')
  return round
}

/** On a device that is passed round: takes it from behind the cover that names this player. */
export async function takeDevice(page: Page, name: string) {
  await button(page, `I am ${name}`).click()
  await expect(button(page, 'Show card')).toBeVisible()
}
