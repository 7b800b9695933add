import * as v from 'valibot'
import type { Demo, NamedDemo } from '../../../manifest'
import { takesBases } from '../../rules/bases'
import type { Action } from '../../rules/actions'
import { MODE_IDS, type ModeId } from '../../rules/ids'
import { PreferencesSchema, type Preferences } from '../../rules/settings'

const USUAL_BOTS = 5
const TABLE_IS_BASE: Action = { type: 'beBase', round: 1, on: true }

/** What it takes for a mode to show its point in about a minute. */
const CUT_TO_FIT: Partial<Record<ModeId, Partial<Preferences> & { bots?: number }>> = {
  werewolf: { bots: 6, sensitivity: 'low' },
  swapper: { bots: 3, sensitivity: 'high' },
  duels: { bots: 2, sensitivity: 'high' },
  shuffle: { roundCount: 2, modesLeftOut: ['domination', 'swapper', 'duels'] },
}

function demoOf(gameMode: ModeId): Demo {
  const { bots = USUAL_BOTS, ...own } = CUT_TO_FIT[gameMode] ?? {}
  const settings = v.parse(PreferencesSchema, {
    gameMode,
    roundCount: 1,
    roundDuration: 30,
    ...own,
  })
  const opening = takesBases(settings) ? TABLE_IS_BASE : undefined
  return { bots, settings: async () => settings, opening }
}

export const demo: Demo = demoOf(MODE_IDS[0])
export const demos: NamedDemo[] = MODE_IDS.map((id) => {
  return { ...demoOf(id), id, name: `joust-mode-${id}` }
})
