import { unlockSpeech } from './speech'
import { switches } from './switches'

export interface Tone {
  readonly hz: number
  /** Slides to this pitch. */
  readonly toHz?: number
  /** From the start of the effect. */
  readonly atMs?: number
  readonly ms: number
  readonly wave?: OscillatorType
  /** From 0 to 1. */
  readonly gain?: number
}

const DEFAULT_GAIN = 0.2
/** A tone that starts or stops at full strength clicks. */
const ATTACK_SECONDS = 0.008
const SILENCE = 0.0001

let context: AudioContext | null = null

/** The page's one context. It is null until the first tap, and where there is no Web Audio. */
export function audioContext(): AudioContext | null {
  if (!context && navigator.userActivation?.hasBeenActive) wake()
  return context
}

/** Call it inside a tap. Every tap and key does, once this module has loaded. */
function unlockAudio(): void {
  wake()
  unlockSpeech()
}

export function playTones(tones: readonly Tone[]): void {
  const audio = switches.effects ? audioContext() : null
  // Tones given to a sleeping context would all sound together when it woke.
  if (audio?.state === 'running') for (const tone of tones) play(audio, tone)
}

/** Lets sound through the iPhone's silent switch, at the price of stopping the user's own music. */
export function setPlaybackSession(on: boolean): void {
  if ('audioSession' in navigator && navigator.audioSession instanceof Object) {
    Object.assign(navigator.audioSession, { type: on ? 'playback' : 'auto' })
  }
}

function wake(): void {
  if (!('AudioContext' in globalThis)) return
  context ??= new AudioContext()
  // iOS leaves it "interrupted" after a call or a locked screen.
  if (context.state !== 'running') context.resume().catch(() => {})
}

function play(audio: AudioContext, tone: Tone): void {
  const start = audio.currentTime + (tone.atMs ?? 0) / 1000
  const end = start + ATTACK_SECONDS + tone.ms / 1000
  const oscillator = audio.createOscillator()
  oscillator.type = tone.wave ?? 'sine'
  oscillator.frequency.setValueAtTime(tone.hz, start)
  if (tone.toHz) oscillator.frequency.exponentialRampToValueAtTime(tone.toHz, end)

  const envelope = audio.createGain()
  envelope.gain.setValueAtTime(0, start)
  envelope.gain.linearRampToValueAtTime(tone.gain ?? DEFAULT_GAIN, start + ATTACK_SECONDS)
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end)

  oscillator.connect(envelope).connect(audio.destination)
  oscillator.onended = () => envelope.disconnect()
  oscillator.start(start)
  oscillator.stop(end)
}

// After a reload or an interruption, the next tap anywhere brings the sound back.
for (const gesture of ['click', 'touchend', 'keydown']) {
  globalThis.addEventListener?.(gesture, unlockAudio, { capture: true, passive: true })
}
