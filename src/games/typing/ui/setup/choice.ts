import * as v from 'valibot'
import { readLocal, writeLocal } from '../../../../storage/local'
import {
  ChoiceSchema,
  type Choice,
  type Dictionaries,
  type SettingsSchema,
} from '../../rules/settings'

export type OfferedSettings = v.InferInput<typeof SettingsSchema>

const CHOICE_KEY = 'typing/choice'
const StoredChoiceSchema = v.object({ version: v.literal(1), choice: ChoiceSchema })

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
  return loadSettings((await readLocal(CHOICE_KEY, StoredChoiceSchema))?.choice ?? {})
}

/** Configures at once if the words are here, so that a Start straight after it gets this choice. */
export function choose(choice: Choice, configure: (settings: OfferedSettings) => void): void {
  void writeLocal(CHOICE_KEY, { version: 1, choice })
  if (loaded) configure({ ...choice, dictionaries: loaded })
  else void loadSettings(choice).then(configure)
}
