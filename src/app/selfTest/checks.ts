import { isInsideApp } from '../../device/browser'
import { drawQr } from '../../device/qrCanvas'
import { readQr } from '../../device/qrReader'
import { mayDoze } from '../../device/wakeLock'
import { keepsSpares, pairsWithItself } from '../../net/selfLink'
import { canLink } from '../../net/support'
import { drawToken } from '../../net/token'
import { runOwnRoom } from '../../session/ownRoom'
import { deleteLocal, writeLocal } from '../../storage/local'
import { isPersistent } from '../../storage/persistence'
import { bad, good, type Finding } from '../connection/finding'
import { CANNOT_LINK_WORDS } from '../connection/words'
import { offline } from '../pwa/updates'
import { offlineWords } from '../pwa/words'
import { TROUBLE_WORDS } from '../settings/storageNotices'

// The parts of the self-test that need nobody's eyes, ears or hands.

const TRIAL_KEY = 'self-test'

export async function checkLink(signal: AbortSignal): Promise<Finding> {
  if (!canLink()) return bad(CANNOT_LINK_WORDS)
  const [pairs, keeps] = await Promise.all([pairsWithItself(signal), keepsSpares(signal)])
  if (!pairs) {
    return bad(
      'This device could not pair with itself. Join a Wi-Fi, allow the camera, and turn off any VPN.',
    )
  }
  return keeps
    ? good('This device pairs, and can take a room over from a host who has gone.')
    : good(
        'This device pairs, but cannot take a room over. With no internet, let another one host.',
        'a waiting spare link did not open',
      )
}

export async function checkHosting(signal: AbortSignal): Promise<Finding> {
  const running = new AbortController()
  signal.addEventListener('abort', () => running.abort())
  const room = await runOwnRoom(null, running.signal)
  running.abort()
  return typeof room === 'string'
    ? bad('This browser cannot run a game, so it can only join one.', room)
    : good('This device can run a room.')
}

export async function checkStorage(): Promise<Finding> {
  const lasts = await writeLocal(TRIAL_KEY, true)
  await deleteLocal(TRIAL_KEY)
  if (!lasts) return bad(`${TROUBLE_WORDS.missing} It may be out of space, or in a private tab.`)
  const detail = (await isPersistent()) ? 'persistent' : 'not persistent'
  const verdict = offline.value === 'ready' && !isInsideApp() ? good : bad
  return verdict(
    `Seats, packs and records are saved. ${offlineWords().replace(/[^…]$/, '$&.')}`,
    detail,
  )
}

/** Call it once the browser has answered a request for the lock. */
export function checkWakeLock(): Finding {
  return mayDoze.value
    ? bad('The screen may lock by itself in a game. Turn off auto-lock and battery saving to play.')
    : good('The browser has agreed to keep the screen on in a room.')
}

/** Some privacy settings scramble whatever a page reads from a picture. */
export function readsOwnCode(): boolean {
  const canvas = document.createElement('canvas')
  const text = drawToken()
  drawQr(canvas, text)
  const picture = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height)
  return picture !== undefined && readQr(picture) === text
}
