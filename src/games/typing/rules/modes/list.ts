import type { ModeId } from '../settings'
import { classic } from './classic'
import { countdown } from './countdown'
import type { Mode } from './mode'
import { rhythm } from './rhythm'
import { sentence } from './sentence'
import { speedRun } from './speedRun'

export const MODES: Readonly<Record<ModeId, Mode>> = {
  countdown,
  speedRun,
  rhythm,
  classic,
  sentence,
}
