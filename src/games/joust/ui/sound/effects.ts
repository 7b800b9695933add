import type { Tone } from '../../../../device/sound'

export function run(pitches: readonly number[], stepMs: number, wave: OscillatorType): Tone[] {
  return pitches.map((hz, step) => ({ hz, atMs: step * stepMs, ms: stepMs * 2.5, wave, gain: 0.3 }))
}

/** Pitched for a phone's small speaker, which plays little below 200 Hz. */
export const EFFECTS = {
  ready: run([587, 880], 70, 'triangle'),
  count: [{ hz: 660, ms: 160, wave: 'triangle', gain: 0.35 }],
  go: [{ hz: 1320, ms: 600, wave: 'triangle', gain: 0.4 }],
  faster: [{ hz: 260, toHz: 1560, ms: 550, wave: 'sawtooth', gain: 0.3 }],
  slower: [{ hz: 1200, toHz: 150, ms: 900, wave: 'sawtooth', gain: 0.3 }],
  damage: [{ hz: 420, toHz: 210, ms: 180, wave: 'square', gain: 0.3 }],
  heartbeat: [
    { hz: 220, toHz: 110, ms: 130, wave: 'triangle', gain: 0.6 },
    { hz: 190, toHz: 95, atMs: 180, ms: 150, wave: 'triangle', gain: 0.45 },
  ],
  death: run([494, 466, 440, 220], 150, 'sawtooth'),
  fallen: [{ hz: 330, toHz: 60, ms: 420, wave: 'square', gain: 0.22 }],
  respawn: run([392, 494, 587, 784], 80, 'triangle'),
  warning: run([880, 660, 880], 140, 'square'),
  end: [247, 370, 494].map((hz) => ({ hz, ms: 1300, wave: 'sawtooth', gain: 0.18 })),
  bell: [0, 220].map((atMs) => ({ hz: 1568, atMs, ms: 500, wave: 'triangle', gain: 0.35 })),
  crown: run([523, 523, 659, 784, 1047], 110, 'square'),
  knell: [0, 600].map((atMs) => ({ hz: 233, atMs, ms: 900, wave: 'triangle', gain: 0.6 })),
  howl: [
    { hz: 330, toHz: 740, ms: 700, wave: 'triangle', gain: 0.5 },
    { hz: 740, toHz: 390, atMs: 450, ms: 1800, wave: 'triangle', gain: 0.5 },
  ],
  groan: [210, 223].map((hz) => ({ hz, toHz: hz * 0.6, ms: 1100, wave: 'sawtooth', gain: 0.2 })),
  cross: run([784, 392, 784], 90, 'triangle'),
  flag: run([659, 988], 110, 'square'),
  victory: run([494, 622, 740, 988, 740, 988], 130, 'triangle'),
} as const satisfies Record<string, readonly Tone[]>
