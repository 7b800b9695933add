import { wordKeys } from '../wordKeys'
import type { Mode } from './mode'

export const speedRun: Mode = {
  ...wordKeys({ refills: false, inOrder: false }),
  opening: (words) => words,
  record: 'time',
}
