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

/** A context that runs keeps the processor and the speaker awake, even in silence. */
const REST_AFTER_MS = 2000
/** A context that takes longer to wake is waiting for a tap, and its tones would be out of date. */
const WAKE_PATIENCE_MS = 500

let context: AudioContext | null = null
let isResting = false
let soundsUntil = 0
let holds = 0
let restTimer: ReturnType<typeof setTimeout> | undefined

/** The page's one context. It is null until the first tap, and where there is no Web Audio. */
export function audioContext(): AudioContext | null {
  if (!context && navigator.userActivation?.hasBeenActive) void wake()
  return context
}

/** Keeps the context running until the result is called: for music, and sounds that cannot wait. */
export function holdAudio(): () => void {
  holds++
  if (audioContext()) void wake()
  return () => {
    holds--
    restAfter(0)
  }
}

/** Call it inside a tap. Every tap and key does, once this module has loaded. */
function unlockAudio(): void {
  void wake()
  unlockSpeech()
}

export function playTones(tones: readonly Tone[]): void {
  const audio = switches.effects ? audioContext() : null
  if (!audio) return
  const wantedAt = performance.now()
  const playAll = (): void => {
    // Tones given to a sleeping context would all sound together when it woke.
    if (audio.state !== 'running' || performance.now() - wantedAt > WAKE_PATIENCE_MS) return
    for (const tone of tones) play(audio, tone)
    restAfter(Math.max(...tones.map(({ atMs = 0, ms }) => atMs + ms)))
  }
  if (isResting) void wake().then(playAll)
  else playAll()
}

/** Lets sound through the iPhone's silent switch, at the price of stopping the user's own music. */
export function setPlaybackSession(on: boolean): void {
  if ('audioSession' in navigator && navigator.audioSession instanceof Object) {
    Object.assign(navigator.audioSession, { type: on ? 'playback' : 'auto' })
  }
}

/** A context that a tap has started once can be woken without one. */
async function wake(): Promise<void> {
  if (!('AudioContext' in globalThis)) return
  context ??= new AudioContext()
  // iOS leaves it "interrupted" after a call or a locked screen.
  if (isResting || context.state !== 'running') await context.resume().catch(() => {})
  isResting = false
  restAfter(0)
}

function restAfter(soundMs: number): void {
  const now = performance.now()
  soundsUntil = Math.max(soundsUntil, now + soundMs)
  clearTimeout(restTimer)
  restTimer = setTimeout(rest, soundsUntil - now + REST_AFTER_MS)
}

function rest(): void {
  if (holds > 0 || !context) return
  isResting = true
  context.suspend().catch(() => {})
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
