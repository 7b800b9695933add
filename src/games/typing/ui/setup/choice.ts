import type * as v from 'valibot'
import { large, type ContentRef } from '../../../../engine/content'
import { lastSetup, type LastSetup } from '../../../kit/ui/setup'
import { ChoiceSchema, type Choice } from '../../rules/settings'

/** The settings as they are sent. The room puts the dictionaries in place of their ref. */
export type OfferedSettings = v.InferInput<typeof ChoiceSchema> & { dictionaries?: ContentRef }

export const lastChoice: LastSetup<Choice> = lastSetup('typing', 'Typing setup', ChoiceSchema)

let loaded: ContentRef | undefined

/** Without the dictionaries the settings still hold, and the rules refuse to start and say why. */
export async function loadSettings(choice: OfferedSettings): Promise<OfferedSettings> {
  loaded ??= await import('../words/dictionaries').then(
    (module) => large(module.dictionaries),
    () => undefined,
  )
  return { ...choice, dictionaries: loaded }
}

export async function storedSettings(): Promise<OfferedSettings> {
  return loadSettings(await lastChoice.read())
}

/** Configures at once if the words are here, so that a Start straight after it gets this choice. */
export function choose(choice: Choice, configure: (settings: OfferedSettings) => void): void {
  void lastChoice.write(choice)
  if (loaded) configure({ ...choice, dictionaries: loaded })
  else void loadSettings(choice).then(configure)
}
