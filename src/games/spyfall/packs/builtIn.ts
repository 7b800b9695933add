import children from './children.json'
import classic from './classic.json'
import expansion from './expansion.json'
import history from './history.json'
import legends from './legends.json'
import type { Pack } from './pack'

export const CLASSIC: Pack = { name: 'Classic', locations: classic }

export const EXPANDED: Pack = { name: 'Expanded', locations: [...classic, ...expansion] }

/** By id. A stored pack's id is random, so the two kinds cannot clash. */
export const BUILT_IN: ReadonlyMap<string, Pack> = new Map([
  ['classic', CLASSIC],
  ['expanded', EXPANDED],
  ['children', { name: 'Children', locations: children }],
  ['history', { name: 'Through history', locations: history }],
  ['legends', { name: 'Myths and tales', locations: legends }],
])

export const DEFAULT_PACK_ID = 'expanded'
