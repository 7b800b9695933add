import { expect, type Page } from '@playwright/test'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

/** The QR code that a pairing screen shows. A picture of it is what the other camera needs. */
export const pairingCode = (page: Page) => page.getByTestId('pairing-code')

/** Shown while a guest is cut off. `data-state` is `searching`, and `lost` once it asks to scan. */
export const connectionBanner = (page: Page) => page.getByTestId('connection-banner')

async function cameraSettles(page: Page) {
  await expect(page.getByTestId('viewfinder')).toHaveAttribute('data-camera', /live|off/)
}

/** At any device in the room: from the lobby, or during a game. */
export async function openHostPairing(host: Page) {
  await expect(button(host, 'Menu')).toBeVisible()
  const pair = button(host, 'Pair without internet')
  const invite = button(host, 'Invite')
  await expect(pair.or(invite).first()).toBeVisible()
  if (!(await pair.isVisible())) await invite.click()
  await pair.click()
  await cameraSettles(host)
}

export async function closeHostPairing(host: Page) {
  await button(host, 'Done').click()
  await expect(host.getByTestId('viewfinder')).toBeHidden()
}

/**
 * Gives the guest's offer. With a name it starts from the home screen or the Join screen. Without
 * one it presses the button already on show: the banner's, or the Join screen's after a reload.
 */
export async function openGuestPairing(guest: Page, name?: string): Promise<string> {
  if (name !== undefined) {
    if (!guest.url().includes('#/join'))
      await guest.getByRole('link', { name: 'Join a room' }).click()
    await guest.getByLabel('Your name').fill(name)
  }
  await button(guest, 'Pair without internet').click()
  return shownCode(guest)
}

export async function shownCode(page: Page): Promise<string> {
  return (await pairingCode(page).getAttribute('data-code'))!
}

export async function pasteCode(page: Page, code: string) {
  await button(page, 'Paste a code').click()
  await page.getByLabel('Pairing code').fill(code)
  await button(page, 'Use code').click()
}

/** Waits until the guest is in the room, and the host is ready for the next guest. */
export async function expectPaired(host: Page, guest: Page) {
  await expect(guest).toHaveURL(/#\/room$/)
  await expect(guest.getByTestId('viewfinder')).toBeHidden()
  await expect(connectionBanner(guest)).toBeHidden()
  await expect(pairingCode(host)).toBeHidden()
}

/** Pairs one guest with a host whose pairing screen is open. */
export async function pairByPaste(host: Page, guest: Page, name?: string) {
  await pasteCode(host, await openGuestPairing(guest, name))
  await pasteCode(guest, await shownCode(host))
  await expectPaired(host, guest)
}

/** The same through cameras. `show` puts the first page's screen before the second one's camera. */
export async function pairByCamera(
  host: Page,
  guest: Page,
  name: string | undefined,
  show: (screen: Page, camera: Page) => Promise<unknown>,
) {
  await openGuestPairing(guest, name)
  await show(guest, host)
  await shownCode(host)
  await show(host, guest)
  await expectPaired(host, guest)
}
