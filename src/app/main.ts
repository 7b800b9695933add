import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { appAddress, PUBLIC_ADDRESS } from '../device/address'
import { watchInstall } from '../device/install'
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

// In a browser that is too old, public/oldBrowser.js has put a notice in its place.
const place = document.getElementById('app')
if (place) start(place)
