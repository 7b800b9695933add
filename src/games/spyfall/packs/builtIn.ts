import classic from './classic.json'
import expansion from './expansion.json'
import type { Pack } from './pack'

export const CLASSIC: Pack = { name: 'Classic', locations: classic }

export const EXPANDED: Pack = { name: 'Expanded', locations: [...classic, ...expansion] }

/** By id. A stored pack's id is random, so the two kinds cannot clash. */
export const BUILT_IN: ReadonlyMap<string, Pack> = new Map([
  ['classic', CLASSIC],
  ['expanded', EXPANDED],
])

export const DEFAULT_PACK_ID = 'expanded'
