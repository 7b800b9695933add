import { audioContext } from '../../../../device/sound'
import { onSpeak } from '../../../../device/speech'
import { notesAt, SLOW_STEP_SECONDS, type Note } from './tune'

const WAKE_EVERY_MS = 50
/** Notes are placed this far ahead: enough to ride out a busy page, too little to delay a change. */
const AHEAD_SECONDS = 0.15
const VOLUME = 0.7
const DUCKED_VOLUME = 0.15
const FADE_SECONDS = 0.04
const ATTACK_SECONDS = 0.006
const SILENCE = 0.002
const BRIGHTNESS_HZ = { slow: 1800, fast: 7000 }

const VOICES: Record<Note['voice'], { wave: OscillatorType; gain: number; drop?: number }> = {
  lead: { wave: 'square', gain: 0.26 },
  bass: { wave: 'sawtooth', gain: 0.26 },
  stab: { wave: 'sawtooth', gain: 0.12 },
  kick: { wave: 'sine', gain: 0.6, drop: 4 },
  hat: { wave: 'square', gain: 0.06 },
}

interface Mixer {
  readonly audio: AudioContext
  readonly filter: BiquadFilterNode
  readonly volume: GainNode
}

function createMixer(audio: AudioContext): Mixer {
  const filter = audio.createBiquadFilter()
  const volume = audio.createGain()
  volume.gain.value = VOLUME
  filter.connect(volume).connect(audio.destination)
  return { audio, filter, volume }
}

function playNote({ audio, filter }: Mixer, note: Note, at: number, stepSeconds: number): void {
  const { wave, gain, drop } = VOICES[note.voice]
  const hz = 440 * 2 ** ((note.pitch - 69) / 12)
  const end = at + ATTACK_SECONDS + note.steps * stepSeconds
  const oscillator = audio.createOscillator()
  oscillator.type = wave
  oscillator.frequency.setValueAtTime(hz, at)
  if (drop) oscillator.frequency.exponentialRampToValueAtTime(hz / drop, end)
  const envelope = audio.createGain()
  envelope.gain.setValueAtTime(0, at)
  envelope.gain.linearRampToValueAtTime(gain, at + ATTACK_SECONDS)
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end)
  oscillator.connect(envelope).connect(filter)
  oscillator.onended = () => envelope.disconnect()
  oscillator.start(at)
  oscillator.stop(end)
}

/** Plays until it is undone. While audio is still locked it waits, and comes in after the next tap. */
export function playMusic(isFast: () => boolean): () => void {
  let mixer: Mixer | undefined
  let step = 0
  let stepAt = 0

  function schedule(): void {
    const audio = audioContext()
    if (audio?.state !== 'running') return
    mixer ??= createMixer(audio)
    const fast = isFast()
    const stepSeconds = fast ? SLOW_STEP_SECONDS / 2 : SLOW_STEP_SECONDS
    mixer.filter.frequency.value = fast ? BRIGHTNESS_HZ.fast : BRIGHTNESS_HZ.slow
    stepAt = Math.max(stepAt, audio.currentTime)
    for (; stepAt < audio.currentTime + AHEAD_SECONDS; stepAt += stepSeconds) {
      for (const note of notesAt(step++, fast)) playNote(mixer, note, stepAt, stepSeconds)
    }
  }

  function fade(to: number, backAfterMs?: number): void {
    if (!mixer) return
    const { gain } = mixer.volume
    const now = mixer.audio.currentTime
    gain.cancelScheduledValues(now)
    gain.setTargetAtTime(to, now, FADE_SECONDS)
    if (backAfterMs) gain.setTargetAtTime(VOLUME, now + backAfterMs / 1000, FADE_SECONDS * 4)
  }

  const timer = setInterval(schedule, WAKE_EVERY_MS)
  const stopDucking = onSpeak((ms) => fade(DUCKED_VOLUME, ms))
  return () => {
    clearInterval(timer)
    stopDucking()
    fade(0)
    setTimeout(() => mixer?.volume.disconnect(), 1000)
  }
}
