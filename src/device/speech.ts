import { createNanoEvents } from 'nanoevents'
import { switches } from './switches'

const ENGLISH = /^en-/i
/** Android wants a region too. */
const FALLBACK_LANGUAGE = 'en-US'
const LEAD_MS = 400
const MS_PER_CHARACTER = 70
/** Speech that would queue for longer than this interrupts instead, or it would be out of date. */
const MAX_WAIT_MS = 2500

/** Gets about how long the voice will be busy. */
type Listener = (ms: number) => void

const events = createNanoEvents<{ speak: Listener }>()
let busyUntil = 0
let unlocked = false

export function canSpeak(): boolean {
  return 'speechSynthesis' in globalThis
}

function utteranceOf(text: string): SpeechSynthesisUtterance {
  const utterance = new SpeechSynthesisUtterance(text)
  // No voice is named: the list has no order, and on Apple's devices holds novelties that sing or whisper.
  utterance.lang = navigator.languages.find((tag) => ENGLISH.test(tag)) ?? FALLBACK_LANGUAGE
  return utterance
}

/**
 * Speech can fail in silence or never end, so nothing waits for it: its length is a guess, and
 * whatever is spoken needs a tone and a picture too.
 */
export function speak(text: string): void {
  if (!switches.speech || !canSpeak()) return
  const now = performance.now()
  const waitMs = busyUntil - now
  // Cancelling when the voice should be idle also clears an utterance that never ended.
  if (waitMs > MAX_WAIT_MS || waitMs < -MAX_WAIT_MS) {
    speechSynthesis.cancel()
    busyUntil = now
  }
  busyUntil = Math.max(busyUntil, now) + LEAD_MS + text.length * MS_PER_CHARACTER
  speechSynthesis.speak(utteranceOf(text))
  events.emit('speak', busyUntil - now)
}

/** Lets music turn itself down while the voice speaks. */
export function onSpeak(listener: Listener): () => void {
  return events.on('speak', listener)
}

/** Call it inside a tap. iOS speaks only after something was spoken in one; others need no more than the tap. */
export function unlockSpeech(): void {
  if (unlocked || !canSpeak() || !navigator.vendor?.startsWith('Apple')) return
  unlocked = true
  speechSynthesis.speak(new SpeechSynthesisUtterance(''))
}

const TO_THE_EAR_MS = 3500
const QUIETLY = 0.25

/**
 * Says to hold the phone to the ear, and then says a secret quietly. It was asked for, so it needs
 * no switch. Calling the result stops it.
 */
export function whisper(secret: string): () => void {
  hush()
  speechSynthesis.speak(utteranceOf('Hold the phone to your ear.'))
  const timer = setTimeout(() => {
    speechSynthesis.speak(Object.assign(utteranceOf(secret), { volume: QUIETLY }))
  }, TO_THE_EAR_MS)
  return () => {
    clearTimeout(timer)
    hush()
  }
}

export function hush(): void {
  if (canSpeak()) speechSynthesis.cancel()
  busyUntil = 0
}
