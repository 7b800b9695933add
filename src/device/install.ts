import { computed, shallowRef } from 'vue'

/** Chromium's event. No other browser has one. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>
}

/** The browsers in which the user must go through a menu. */
export type ManualInstall = 'ios' | 'mac-safari' | 'android-firefox' | 'firefox'

const offered = shallowRef<InstallPrompt | null>(null)
const installed = shallowRef(false)

/** How this browser installs Parlour, or null if it has done so or cannot. */
export const installWay = computed((): 'prompt' | ManualInstall | null => {
  if (installed.value || !globalThis.isSecureContext) return null
  return offered.value ? 'prompt' : manualInstall(navigator)
})

/** Call it at start-up, since the browser makes its offer once. */
export function watchInstall(): void {
  installed.value = matchMedia('(display-mode: standalone)').matches
  addEventListener('appinstalled', () => (installed.value = true))
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner could come up in front of someone who is joining a room.
    event.preventDefault()
    if (isPrompt(event)) offered.value = event
  })
}

/** An offer can be taken up once. After a no, the browser makes a new one. */
export async function promptInstall(): Promise<void> {
  const offer = offered.value
  offered.value = null
  await offer?.prompt().catch(() => {})
}

export function manualInstall({
  userAgent,
  maxTouchPoints,
}: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>): ManualInstall | null {
  const isMac = userAgent.includes('Macintosh')
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  if (/iPhone|iPad/.test(userAgent) || (isMac && maxTouchPoints > 1)) return 'ios'
  if (userAgent.includes('Firefox/')) {
    return userAgent.includes('Android') ? 'android-firefox' : 'firefox'
  }
  return isMac && !userAgent.includes('Chrome/') ? 'mac-safari' : null
}

function isPrompt(event: Event): event is InstallPrompt {
  return 'prompt' in event
}
