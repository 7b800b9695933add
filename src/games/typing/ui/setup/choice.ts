import type * as v from 'valibot'
import { large, type ContentRef } from '../../../../engine/content'
import { lastSetup, type LastSetup } from '../../../kit/ui/setup'
import type { Lobby } from '../../../manifest'
import { whyUnplayable } from '../../lists/list'
import { ChoiceSchema, type Choice, type Given, type Setup } from '../../rules/settings'
import { shelf } from '../lists/shelf'
import { otherLists } from './otherLists'

type Wanted = v.InferInput<typeof ChoiceSchema>

/** The settings as they are sent. The room puts the dictionaries and the list in place of their refs. */
export type OfferedSettings = Wanted & {
  dictionaries?: ContentRef
  own?: { list: ContentRef; content: string }
  given?: Given
}

export type TypingLobby = Lobby<OfferedSettings, Setup>

export const lastChoice: LastSetup<Choice> = lastSetup('typing', 'typing-row-setup', ChoiceSchema)

let loaded: ContentRef | undefined

/** A list of this device's that can be played. */
export function ownList(id: string | null | undefined): ContentRef | undefined {
  const list = shelf.get(id)
  return list && !whyUnplayable(list) ? large(list) : undefined
}

/** In a `lobby`, the list may be one that only another device has. */
export function settingsFor(choice: Wanted, lobby?: TypingLobby): OfferedSettings {
  const other = lobby && otherLists(lobby).get(choice.list ?? '')
  const content = ownList(choice.list)?.$content ?? other?.content
  const own = content ? { list: ownList(choice.list) ?? { $content: content }, content } : undefined
  return { ...choice, list: own ? choice.list : null, own, dictionaries: loaded }
}

/** Without the dictionaries the settings still hold, and the rules refuse to start and say why. */
export async function loadSettings(choice: Wanted, lobby?: TypingLobby): Promise<OfferedSettings> {
  loaded ??= await import('../words/dictionaries').then(
    (module) => large(module.dictionaries),
    () => undefined,
  )
  if (choice.list) await shelf.load()
  return settingsFor(choice, lobby)
}

export async function storedSettings(): Promise<OfferedSettings> {
  return loadSettings(await lastChoice.read())
}

/** Configures at once if the words are here, so that a Start straight after it gets this choice. */
export function choose(choice: Choice, lobby: TypingLobby): void {
  void lastChoice.write(choice)
  if (loaded) lobby.configure(settingsFor(choice, lobby))
  else void loadSettings(choice, lobby).then((settings) => lobby.configure(settings))
}
