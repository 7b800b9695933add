import { playTones } from '../../../device/sound'

type Tones = Parameters<typeof playTones>[0]

function run(notes: number[], stepMs: number, wave: OscillatorType = 'triangle'): Tones {
  return notes.map((hz, index) => ({ hz, atMs: index * stepMs, ms: stepMs * 1.8, wave }))
}

const SOUNDS = {
  reveal: run([392, 494, 587], 70),
  questions: run([523, 784], 110),
  vote: run([196, 196, 294], 130),
  guess: run([330, 311, 294, 277], 160),
  result: run([392, 523, 659, 784], 130),
  turn: run([880, 1175], 70, 'sine'),
  notice: run([659, 880], 90, 'sine'),
  low: run([740, 740], 180, 'sine'),
  critical: run([988, 988, 988], 130, 'sine'),
  timeUp: [{ hz: 220, toHz: 110, ms: 900, wave: 'sawtooth', gain: 0.15 }],
} satisfies Record<string, Tones>

export type Sound = keyof typeof SOUNDS

export function playSound(sound: Sound): void {
  playTones(SOUNDS[sound])
}
