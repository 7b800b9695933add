import { computed, shallowRef } from 'vue'
import { isInsideApp, isInstalled, isIos, isMacSafari, type Agent } from './browser'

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

/** Safari deletes all that a site has stored after seven days without a visit, unless it is installed. */
export function lastsOnlyAWeek(agent: Agent = navigator): boolean {
  return (isIos(agent) || isMacSafari(agent)) && !isInstalled(agent)
}

/** Call it at start-up, since the browser makes its offer once. */
export function watchInstall(): void {
  installed.value = isInstalled()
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

export function manualInstall(agent: Agent): ManualInstall | null {
  if (isInsideApp(agent)) return null
  if (isIos(agent)) return 'ios'
  if (isMacSafari(agent)) return 'mac-safari'
  if (!agent.userAgent.includes('Firefox/')) return null
  return agent.userAgent.includes('Android') ? 'android-firefox' : 'firefox'
}

function isPrompt(event: Event): event is InstallPrompt {
  return 'prompt' in event
}
