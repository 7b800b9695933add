import { createNanoEvents } from 'nanoevents'
import { baseOf, withoutIsolates } from '../language/language'
import { language, t } from '../language/t'
import { switches } from './switches'

const LEAD_MS = 400
const MS_PER_CHARACTER = 70
/** Each of these is a syllable or more. */
const SYLLABLES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu
const CHARACTERS_PER_SYLLABLE = 3
/** Speech that would queue for longer than this interrupts instead, or it would be out of date. */
const MAX_WAIT_MS = 2500

/** Gets about how long the voice will be busy. */
type Listener = (ms: number) => void

const events = createNanoEvents<{ speak: Listener }>()
let busyUntil = 0
let unlocked = false

/** Some browsers list no voices until they have spoken, so an empty list rules nothing out. */
export function canSpeak(): boolean {
  if (!hasSpeech()) return false
  const voices = speechSynthesis.getVoices()
  return voices.length === 0 || voices.some(({ lang }) => isOwnLanguage(lang))
}

function hasSpeech(): boolean {
  return 'speechSynthesis' in globalThis
}

function isOwnLanguage(tag: string): boolean {
  return baseOf(tag) === baseOf(language.value.tag)
}

function utteranceOf(text: string): SpeechSynthesisUtterance {
  const utterance = new SpeechSynthesisUtterance(withoutIsolates(text))
  // No voice is named: the list has no order, and on Apple's devices holds novelties that sing or whisper.
  utterance.lang =
    navigator.languages.find((tag) => tag.includes('-') && isOwnLanguage(tag)) ??
    language.value.voice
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
  const { length } = text.replace(SYLLABLES, ' '.repeat(CHARACTERS_PER_SYLLABLE))
  busyUntil = Math.max(busyUntil, now) + LEAD_MS + length * MS_PER_CHARACTER
  speechSynthesis.speak(utteranceOf(text))
  events.emit('speak', busyUntil - now)
}

/** Lets music turn itself down while the voice speaks. */
export function onSpeak(listener: Listener): () => void {
  return events.on('speak', listener)
}

/** Call it inside a tap. iOS speaks only after something was spoken in one; others need no more than the tap. */
export function unlockSpeech(): void {
  if (unlocked || !hasSpeech() || !navigator.vendor?.startsWith('Apple')) return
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
  speechSynthesis.speak(utteranceOf(t('whisper-warning')))
  const timer = setTimeout(() => {
    speechSynthesis.speak(Object.assign(utteranceOf(secret), { volume: QUIETLY }))
  }, TO_THE_EAR_MS)
  return () => {
    clearTimeout(timer)
    hush()
  }
}

export function hush(): void {
  if (hasSpeech()) speechSynthesis.cancel()
  busyUntil = 0
}
