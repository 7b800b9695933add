import { wordKeys } from '../wordKeys'
import type { Mode } from './mode'

const OPENING_WORDS = 30

export const countdown: Mode = {
  ...wordKeys({ refills: true, inOrder: false }),
  opening: () => OPENING_WORDS,
  record: 'words',
  limit: (seconds) => ({ how: 'time-up', at: seconds * 1000 }),
}
