import { isInsideApp } from '../../device/browser'
import { drawQr } from '../../device/qrCanvas'
import { readQr } from '../../device/qrReader'
import { mayDoze } from '../../device/wakeLock'
import { t } from '../../language/t'
import { keepsSpares, pairsWithItself } from '../../net/selfLink'
import { canLink } from '../../net/support'
import { drawToken } from '../../net/token'
import { runOwnRoom } from '../../session/ownRoom'
import { deleteLocal, writeLocal } from '../../storage/local'
import { isPersistent } from '../../storage/persistence'
import { bad, good, type Finding } from '../connection/finding'
import { offline } from '../pwa/updates'
import { offlineMessage } from '../pwa/words'

// The parts of the self-test that need nobody's eyes, ears or hands.

const TRIAL_KEY = 'self-test'

export async function checkLink(signal: AbortSignal): Promise<Finding> {
  if (!canLink()) return bad('connection-cannot-link')
  const [pairs, keeps] = await Promise.all([pairsWithItself(signal), keepsSpares(signal)])
  if (!pairs) return bad('test-link-failed')
  return keeps
    ? good('test-link-good')
    : good('test-link-no-spare', 'a waiting spare link did not open')
}

export async function checkHosting(signal: AbortSignal): Promise<Finding> {
  const running = new AbortController()
  signal.addEventListener('abort', () => running.abort())
  const room = await runOwnRoom(null, running.signal)
  running.abort()
  return typeof room === 'string' ? bad('test-hosting-failed', room) : good('test-hosting-good')
}

export async function checkStorage(): Promise<Finding> {
  const lasts = await writeLocal(TRIAL_KEY, true)
  await deleteLocal(TRIAL_KEY)
  if (!lasts) return bad(() => `${t('storage-trouble-missing')} ${t('test-storage-failed')}`)
  const detail = (await isPersistent()) ? 'persistent' : 'not persistent'
  const [state, message] = [offline.value, offlineMessage()]
  const verdict = state === 'ready' && !isInsideApp() ? good : bad
  return verdict(() => t('test-storage-good', { state, offline: t(message) }), detail)
}

/** Call it once the browser has answered a request for the lock. */
export function checkWakeLock(): Finding {
  return mayDoze.value ? bad('test-awake-failed') : good('test-awake-good')
}

/** Some privacy settings scramble whatever a page reads from a picture. */
export function readsOwnCode(): boolean {
  const canvas = document.createElement('canvas')
  const text = drawToken()
  drawQr(canvas, text)
  const picture = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height)
  return picture !== undefined && readQr(picture) === text
}
