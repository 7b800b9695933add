import '../ui/tokens.css'
import '../ui/base.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { watchInstall } from '../device/install'
import { guardSecondTaps } from '../ui/secondTap'
import App from './App.vue'
import { offline } from './pwa/updates'
import { router } from './routes'

createApp(App).use(createPinia()).use(router).mount('#app')
watchInstall()
guardSecondTaps()

if (!isSecureContext) offline.value = 'insecure'
// The development server has no service worker.
else if (import.meta.env.DEV || !('serviceWorker' in navigator)) offline.value = 'refused'
else {
  import('./pwa/serviceWorker')
    .then(({ runServiceWorker }) => runServiceWorker())
    .catch(() => (offline.value = 'interrupted'))
}
