import * as v from 'valibot'
import { t } from '../../../../language/t'
import { TimestampSchema } from '../../../../storage/timestamp'
import type { Material } from '../../../kit/ui/shelf/material'
import { Shelf } from '../../../kit/ui/shelf/shelf'
import type { RowKind } from '../../../manifest'
import { isSameList, rebaseList, WordListSchema, type WordList } from '../../lists/list'

export const listRows: RowKind<WordList & { readonly editedAt: number }> = {
  game: 'typing',
  kind: 'list',
  label: 'typing-list-row',
  version: 1,
  schema: v.object({ ...WordListSchema.entries, editedAt: TimestampSchema }),
  merge: (mine, theirs) => (theirs.editedAt > mine.editedAt ? theirs : mine),
}

export const shelf = new Shelf<WordList>({
  rows: listRows,
  empty: () => ({ name: t('typing-list-mine'), kind: 'words', entries: [] }),
  isSame: isSameList,
  rebase: rebaseList,
})

export const LISTS: Material<WordList> = {
  words: {
    all: 'typing-lists-link',
    yours: 'typing-list-yours',
    edit: 'typing-list-edit',
    make: 'typing-list-new',
    import: 'typing-pick-import',
    save: 'typing-list-save',
    seeAll: 'typing-list-see-all',
    deleteDamaged: 'typing-list-delete-damaged',
    name: 'typing-list-name',
    unnamed: 'typing-list-unnamed',
    reading: 'typing-list-reading',
    noneYet: 'typing-list-none-yet',
    missing: 'typing-list-missing',
    damaged: 'typing-list-damaged',
    someDamaged: 'typing-list-some-damaged',
    unsaved: 'typing-list-unsaved',
    drop: 'typing-list-drop',
    example: 'typing-list-example',
    inLink: 'typing-list-in-link',
    notInLink: 'typing-list-not-in-link',
    size: 'typing-list-size',
    found: 'typing-list-found',
    gift: 'typing-list-gift',
    offered: 'typing-list-offered',
    kept: 'typing-list-kept',
  },
  path: '/words',
  shelf,
  schema: WordListSchema,
  size: ({ entries }) => entries.length,
  kind: ({ kind }) => kind,
  reader: () => new Worker(new URL('./listWorker.ts', import.meta.url), { type: 'module' }),
}
