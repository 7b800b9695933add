import type * as v from 'valibot'
import { readRow, writeRow } from '../../../../storage/rows'
import type { RowKind } from '../../../manifest'
import {
  ChoiceSchema,
  type Choice,
  type Dictionaries,
  type SettingsSchema,
} from '../../rules/settings'

export type OfferedSettings = v.InferInput<typeof SettingsSchema>

const CHOICE_KEY = 'last'

export const choiceRows: RowKind<Choice> = {
  game: 'typing',
  kind: 'settings',
  label: 'Typing setup',
  version: 1,
  schema: ChoiceSchema,
  merge: (mine) => mine,
}

let loaded: Dictionaries | undefined

/** Without the dictionaries the settings still hold, and the rules refuse to start and say why. */
export async function loadSettings(choice: OfferedSettings): Promise<OfferedSettings> {
  loaded ??= await import('../words/dictionaries').then(
    (module) => module.dictionaries,
    () => undefined,
  )
  return { ...choice, dictionaries: loaded }
}

export async function storedSettings(): Promise<OfferedSettings> {
  return loadSettings((await readRow(choiceRows, CHOICE_KEY)) ?? {})
}

/** Configures at once if the words are here, so that a Start straight after it gets this choice. */
export function choose(choice: Choice, configure: (settings: OfferedSettings) => void): void {
  void writeRow(choiceRows, CHOICE_KEY, choice)
  if (loaded) configure({ ...choice, dictionaries: loaded })
  else void loadSettings(choice).then(configure)
}
