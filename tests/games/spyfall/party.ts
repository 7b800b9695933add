import { expect, type Page } from '@playwright/test'
import type { DeviceOptions, Devices } from '../../support/fixtures'
import { joinRoom } from '../../support/room'
import type { Phone } from './play'

/** Opens a phone for each name, and seats them in order. */
export async function seatPhones(
  devices: Devices,
  code: string,
  names: string[],
  options: DeviceOptions = {},
): Promise<Phone[]> {
  const phones: Phone[] = []
  for (const name of names) {
    const page = await devices.open({ size: 'phone', ...options })
    await joinRoom(page, code, name)
    phones.push({ page, name })
  }
  return phones
}

/** The rounds' steps need every seat on the host's screen before Start. */
export async function expectSeated(host: Page, count: number) {
  await expect(host.getByTestId('seat')).toHaveCount(count)
}

export async function secondsLeft(page: Page): Promise<number> {
  const [minutes, seconds] = (await page.getByTestId('clock').textContent())!.split(':')
  return Number(minutes) * 60 + Number(seconds)
}

/** Keeps every text that the page shows from now on, since a toast is only briefly on screen. */
export async function recordTexts(page: Page): Promise<() => Promise<string>> {
  const seen = await page.evaluateHandle(() => {
    const texts: string[] = []
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) {
        for (const node of addedNodes) texts.push(node.textContent ?? '')
      }
    }).observe(document.body, { childList: true, subtree: true })
    return texts
  })
  return () => seen.evaluate((texts) => texts.join('\n'))
}

/** Neither the page nor anything in the game scrolls. */
export async function expectNoScrolling(page: Page) {
  const scrolling = () =>
    page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('main, main *')]
        .filter(
          (box) => box === document.documentElement || getComputedStyle(box).overflowY === 'auto',
        )
        .filter(
          (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
        )
        .map((box) => box.className || box.tagName),
    )
  await expect.poll(scrolling).toEqual([])
}
