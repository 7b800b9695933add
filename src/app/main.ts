import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { appAddress, PUBLIC_ADDRESS } from '../device/address'
import { watchInstall } from '../device/install'
import { wantedLanguage } from '../language/choice'
import { switchLanguage } from '../language/load'
import '../ui/base.css'
import { markTaps } from '../ui/focusRing'
import { guardSecondTaps } from '../ui/secondTap'
import '../ui/tokens.css'
import App from './App.vue'
import { offline } from './pwa/updates'
import { router } from './routes'

async function publicAddress(): Promise<string> {
  const { siteConfig } = await import('../session/broker')
  return (await siteConfig()).joinUrl ?? appAddress()
}

function start(place: HTMLElement): void {
  createApp(App).use(createPinia()).use(router).provide(PUBLIC_ADDRESS, publicAddress).mount(place)
  watchInstall()
  guardSecondTaps()
  markTaps()

  if (!isSecureContext) offline.value = 'insecure'
  // The development server has no service worker.
  else if (import.meta.env.DEV || !('serviceWorker' in navigator)) offline.value = 'refused'
  else {
    import('./pwa/serviceWorker')
      .then(({ runServiceWorker }) => runServiceWorker())
      .catch(() => (offline.value = 'interrupted'))
  }
}

// public/early.js puts a notice in the app's place if the browser is too old, or the app does not start.
const place = document.getElementById('app')
if (place) {
  place.dataset.starting = ''
  switchLanguage(wantedLanguage.value)
    .then(() => start(place))
    .catch((error: unknown) => {
      console.error(error)
      place.dispatchEvent(new Event('failed'))
    })
}
