import * as v from 'valibot'
import { TimestampSchema } from '../../../../storage/timestamp'
import type { Material } from '../../../kit/ui/shelf/material'
import { Shelf } from '../../../kit/ui/shelf/shelf'
import type { RowKind } from '../../../manifest'
import { isSameList, LIMITS, rebaseList, WordListSchema, type WordList } from '../../lists/list'

export const listRows: RowKind<WordList & { readonly editedAt: number }> = {
  game: 'typing',
  kind: 'list',
  label: 'word list',
  version: 1,
  schema: v.object({ ...WordListSchema.entries, editedAt: TimestampSchema }),
  merge: (mine, theirs) => (theirs.editedAt > mine.editedAt ? theirs : mine),
}

export const shelf = new Shelf<WordList>({
  rows: listRows,
  empty: { name: 'My words', kind: 'words', entries: [] },
  isSame: isSameList,
  rebase: rebaseList,
})

export const LISTS: Material<WordList> = {
  label: 'word list',
  noun: 'list',
  path: '/words',
  shelf,
  schema: WordListSchema,
  size: ({ entries }) => entries.length,
  unit: (list) => (list ? LIMITS[list.kind].unit : 'line'),
  reader: () => new Worker(new URL('./listWorker.ts', import.meta.url), { type: 'module' }),
}
