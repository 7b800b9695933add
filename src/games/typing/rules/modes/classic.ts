import { wordKeys } from '../wordKeys'
import type { Mode } from './mode'

export const classic: Mode = {
  ...wordKeys({ refills: false, inOrder: false }),
  opening: (words) => words,
  record: 'speed',
}
