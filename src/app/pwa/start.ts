import { watchInstall } from '../../device/install'
import { offline } from './updates'

/** Call it once, at start-up. */
export function startInstalledApp(): void {
  watchInstall()
  if (!isSecureContext) offline.value = 'insecure'
  // The development server has no service worker.
  else if (import.meta.env.DEV || !('serviceWorker' in navigator)) offline.value = 'refused'
  else {
    import('./serviceWorker')
      .then(({ runServiceWorker }) => runServiceWorker())
      .catch(() => (offline.value = 'interrupted'))
  }
}
