import { watch } from 'vue'
import { Workbox } from 'workbox-window'
import { keepOutgoingFiles, tidyOutgoingFiles } from './outgoing'
import { inRoom, offline, update } from './updates'

/** The least time between two looks for an update that come of returning to the page. */
const LOOK_AGAIN_MS = 10 * 60_000

let registration: ServiceWorkerRegistration | undefined
let controlled = false
/** `now` is for a guest who cannot play without the update, and whose seat waits for the reload. */
let consent: 'now' | 'outside-a-room' | null = null
let lookedAt = 0

export async function runServiceWorker(): Promise<void> {
  tidyOutgoingFiles().catch(() => {})
  if (navigator.serviceWorker.controller) onTakeOver()
  navigator.serviceWorker.addEventListener('controllerchange', onTakeOver)
  addEventListener('online', lookAgain)
  watch(inRoom, (now) => now || lookAgain())
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && Date.now() - lookedAt > LOOK_AGAIN_MS) void lookAgain()
  })
  await register()
  if (offline.value === 'ready') await lookAgain()
}

async function register(): Promise<void> {
  lookedAt = Date.now()
  const workbox = new Workbox('./sw.js')
  workbox.addEventListener('waiting', offerWaiting)
  workbox.addEventListener('redundant', () => giveUp('interrupted'))
  try {
    registration = await workbox.register()
    // A forced reload leaves the page outside the worker's control, with all its files in place.
    if (registration?.active?.state === 'activated') offline.value = 'ready'
  } catch (error) {
    giveUp(error instanceof TypeError ? 'interrupted' : 'refused')
  }
}

function giveUp(reason: 'interrupted' | 'refused'): void {
  if (offline.value === 'preparing') offline.value = reason
}

async function lookAgain(): Promise<void> {
  // A download would compete with the game for the Wi-Fi.
  if (inRoom.value) return
  if (offline.value === 'interrupted') {
    offline.value = 'preparing'
    return register()
  }
  if (offline.value !== 'ready') return
  lookedAt = Date.now()
  await registration?.update().catch(() => {})
  // Workbox stops watching after the first update that it sees, even if that one failed.
  registration?.installing?.addEventListener('statechange', offerWaiting)
  offerWaiting()
}

function offerWaiting(): void {
  if (registration?.waiting && registration.active) update.value = applyUpdate
}

/** The first worker has taken over, or a new one has, by the consent of this tab or of another. */
function onTakeOver(): void {
  if (consent === 'now' || (consent && !inRoom.value)) location.reload()
  else if (controlled) update.value = applyUpdate
  offline.value = 'ready'
  controlled = true
  consent = null
}

/** Fetches the newest version and moves to it, in a room too. Rejects if there is none to be had. */
export async function updateNow(): Promise<void> {
  await registration?.update()
  const installing = registration?.installing
  if (installing) await new Promise((done) => installing.addEventListener('statechange', done))
  if (registration?.active && !registration.waiting && !update.value) throw new Error('No update')
  await applyUpdate('now')
}

async function applyUpdate(when: typeof consent = 'outside-a-room'): Promise<void> {
  if (registration?.waiting) await keepOutgoingFiles(registration.scope)
  if (inRoom.value && when !== 'now') return
  if (!registration?.waiting) return location.reload()
  consent = when
  registration.waiting.postMessage({ type: 'SKIP_WAITING' })
}
