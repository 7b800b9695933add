import { computed } from 'vue'
import { t } from '../../../../language/t'
import type { Material } from '../../../kit/ui/shelf/material'
import { Shelf } from '../../../kit/ui/shelf/shelf'
import { BUILT_IN } from '../../packs/builtIn'
import type { Library } from '../../packs/mix'
import { PackSchema, type Pack } from '../../packs/pack'
import { isSamePack, rebasePack } from '../../packs/rebase'
import { packRows } from './rows'
import { shownPack } from './shownPack'

export const shelf = new Shelf<Pack>({
  rows: packRows,
  empty: () => ({ name: t('spyfall-pack-mine'), locations: [] }),
  taken: () => [...BUILT_IN.values()].map((pack) => shownPack(pack).name),
  isSame: isSamePack,
  rebase: rebasePack,
})

export const library = computed((): Library => {
  const { items, damaged } = shelf.contents.value
  return { packs: items, damaged }
})

export const PACKS: Material<Pack> = {
  words: {
    all: 'spyfall-packs-link',
    yours: 'spyfall-pack-yours',
    edit: 'spyfall-pack-edit',
    make: 'spyfall-pack-new',
    import: 'spyfall-pack-import',
    save: 'spyfall-pack-save',
    seeAll: 'spyfall-pack-see-all',
    deleteDamaged: 'spyfall-pack-delete-damaged',
    name: 'spyfall-pack-name',
    unnamed: 'spyfall-pack-unnamed',
    reading: 'spyfall-pack-reading',
    noneYet: 'spyfall-pack-none-yet',
    missing: 'spyfall-pack-missing',
    damaged: 'spyfall-pack-damaged',
    someDamaged: 'spyfall-pack-some-damaged',
    unsaved: 'spyfall-pack-unsaved',
    drop: 'spyfall-pack-drop',
    example: 'spyfall-pack-example',
    inLink: 'spyfall-pack-in-link',
    notInLink: 'spyfall-pack-not-in-link',
    size: 'spyfall-pack-size',
    found: 'spyfall-pack-found',
    gift: 'spyfall-pack-gift',
    offered: 'spyfall-pack-offered',
    kept: 'spyfall-pack-kept',
  },
  path: '/packs',
  shelf,
  schema: PackSchema,
  size: ({ locations }) => locations.length,
  reader: () => new Worker(new URL('./packWorker.ts', import.meta.url), { type: 'module' }),
}
