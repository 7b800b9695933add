import type { RunMode } from '../settings'
import { classic } from './classic'
import { countdown } from './countdown'
import { memory } from './memory'
import type { Mode } from './mode'
import { rhythm } from './rhythm'
import { sentence } from './sentence'
import { speedRun } from './speedRun'

export const MODES: Readonly<Record<RunMode, Mode>> = {
  countdown,
  speedRun,
  rhythm,
  classic,
  sentence,
  memory,
}
