import * as v from 'valibot'
import type { RowKind } from '../../../manifest'
import { OptionsSchema, type Options } from '../../rules/settings'
import { PackChoiceSchema, type PackChoice } from '../packs/choice'

/** What the host fills in. It names packs, where the rules' settings hold their locations. */
export interface Form {
  readonly options: Options
  readonly choice: PackChoice
}

export const formRows: RowKind<Form> = {
  game: 'spyfall',
  kind: 'settings',
  label: 'Spyfall setup',
  version: 1,
  schema: v.object({ options: v.optional(OptionsSchema, {}), choice: PackChoiceSchema }),
  merge: (mine) => mine,
}
