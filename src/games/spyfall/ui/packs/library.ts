import { computed } from 'vue'
import type { Material } from '../../../kit/ui/shelf/material'
import { Shelf } from '../../../kit/ui/shelf/shelf'
import { BUILT_IN } from '../../packs/builtIn'
import type { Library } from '../../packs/mix'
import { PackSchema, type Pack } from '../../packs/pack'
import { isSamePack, rebasePack } from '../../packs/rebase'
import { packRows } from './rows'

export const shelf = new Shelf<Pack>({
  rows: packRows,
  empty: { name: 'My pack', locations: [] },
  taken: [...BUILT_IN.values()].map(({ name }) => name),
  isSame: isSamePack,
  rebase: rebasePack,
})

export const library = computed((): Library => {
  const { items, damaged } = shelf.contents.value
  return { packs: items, damaged }
})

export const PACKS: Material<Pack> = {
  label: 'location pack',
  noun: 'pack',
  path: '/packs',
  shelf,
  schema: PackSchema,
  size: ({ locations }) => locations.length,
  unit: () => 'location',
  reader: () => new Worker(new URL('./packWorker.ts', import.meta.url), { type: 'module' }),
}
