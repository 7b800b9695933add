import { playTones } from '../../../device/sound'

const NOTE_MS = 110

function playNotes(...pitchesHz: number[]): void {
  playTones(
    pitchesHz.map((hz, index) => ({
      hz,
      atMs: index * NOTE_MS,
      ms: NOTE_MS * 1.5,
      wave: 'triangle',
    })),
  )
}

export const sounds = {
  count: (): void => playNotes(440),
  go: (): void => playNotes(880),
  level: (): void => playNotes(659, 988),
  finish: (): void => playNotes(523, 659, 784),
  record: (): void => playNotes(523, 659, 784, 1047, 1319),
  gameOver: (): void => playNotes(392, 311, 233),
}
