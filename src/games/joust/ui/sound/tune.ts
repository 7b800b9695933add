/** One sound of the score. Pitches are MIDI numbers, and lengths are in steps. */
export interface Note {
  readonly voice: 'lead' | 'bass' | 'stab' | 'kick' | 'hat'
  readonly pitch: number
  readonly steps: number
}

/** A step is an eighth note. */
export const SLOW_STEP_SECONDS = 0.28
const STEPS_PER_BAR = 8
const TONIC = 59

const _ = null
type Bar = { melody: readonly (number | null)[]; root: number; third: number }

// Grieg's "In the Hall of the Mountain King" (1875), in semitones above B.
const THEME: readonly Bar[] = [
  { melody: [0, 2, 3, 5, 7, 3, 7, _], root: 0, third: 3 },
  { melody: [6, 2, 6, _, 5, 1, 5, _], root: 0, third: 12 },
  { melody: [0, 2, 3, 5, 7, 3, 7, 12], root: 0, third: 3 },
  { melody: [10, 7, 3, 7, 10, _, _, _], root: 3, third: 4 },
]
const ANSWER: readonly Bar[] = [
  { melody: [7, 9, 11, 12, 14, 11, 14, _], root: -5, third: 4 },
  { melody: [15, 11, 15, _, 14, 11, 14, _], root: -5, third: 4 },
  { melody: [7, 9, 11, 12, 14, 11, 14, _], root: -5, third: 4 },
  { melody: [15, 11, 15, _, 14, _, _, _], root: -5, third: 4 },
]
const BARS = [THEME, THEME, ANSWER, ANSWER].flat()

/** Fast, the tune also jumps an octave and gains a full beat, so that nobody can miss the change. */
export function notesAt(step: number, fast: boolean): Note[] {
  const bar = BARS[Math.floor(step / STEPS_PER_BAR) % BARS.length]
  if (!bar) return []
  const place = step % STEPS_PER_BAR
  const notes: Note[] = []
  const melody = bar.melody[place] ?? null
  if (melody !== null) {
    const steps = bar.melody[place + 1] === null ? 2.4 : 1.2
    notes.push({ voice: 'lead', pitch: TONIC + melody + (fast ? 12 : 0), steps })
  }
  if (place % 2 === 0) {
    const fifth = place % 4 === 0 ? 0 : 7
    notes.push({ voice: 'bass', pitch: TONIC - 12 + bar.root + fifth, steps: 1.6 })
    if (fast || fifth === 0) notes.push({ voice: 'kick', pitch: 52, steps: 1 })
  } else {
    notes.push({ voice: 'hat', pitch: 117, steps: 0.2 })
    if (fast) notes.push({ voice: 'stab', pitch: TONIC + bar.root + bar.third, steps: 0.8 })
  }
  return notes
}
