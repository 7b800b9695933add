import * as v from 'valibot'
import { large, type ContentRef } from '../../../../engine/content'
import { lastSetup, type LastSetup } from '../../../kit/ui/setup'
import type { Lobby } from '../../../manifest'
import { whyUnplayable } from '../../lists/list'
import {
  ChoiceSchema,
  ENGLISH,
  LanguageSchema,
  type Choice,
  type Given,
  type Setup,
} from '../../rules/settings'
import { shelf } from '../lists/shelf'
import { loadDictionaries, typingLanguage } from '../words/languages'
import { otherLists } from './otherLists'

type Wanted = v.InferInput<typeof ChoiceSchema>

/** The settings as they are sent. The room puts the dictionaries and the list in place of their refs. */
export type OfferedSettings = Wanted & {
  dictionaries?: ContentRef
  own?: { list: ContentRef; content: string }
  given?: Given
}

export type TypingLobby = Lobby<OfferedSettings, Setup>

/** With nothing stored there is no language, and the screen's is taken. Version 1 had only English. */
const StoredSchema = v.object({ ...ChoiceSchema.entries, language: v.optional(LanguageSchema) })

export const lastChoice: LastSetup<v.InferOutput<typeof StoredSchema>> = lastSetup(
  'typing',
  'typing-row-setup',
  StoredSchema,
  { version: 2, migrate: (value) => v.parse(ChoiceSchema, value) },
)

/** The dictionaries, by language. */
const loaded = new Map<string, ContentRef>()
/** A lobby's latest choice, while its words are on their way. */
const loading = new WeakMap<TypingLobby, Promise<void>>()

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
  return {
    ...choice,
    list: own ? choice.list : null,
    own,
    dictionaries: loaded.get(choice.language ?? ENGLISH),
  }
}

/** Without the dictionaries the settings still hold, and the rules refuse to start and say why. */
export async function loadSettings(choice: Wanted, lobby?: TypingLobby): Promise<OfferedSettings> {
  const language = typingLanguage(choice.language)
  if (!loaded.has(language)) {
    const dictionaries = await loadDictionaries(language).catch(() => undefined)
    if (dictionaries) loaded.set(language, large(dictionaries))
  }
  if (choice.list) await shelf.load()
  return settingsFor({ ...choice, language }, lobby)
}

export async function storedSettings(): Promise<OfferedSettings> {
  return loadSettings(await lastChoice.read())
}

/** For a match that the app sets up by itself. */
export async function usualSpelling(): Promise<Pick<Choice, 'language' | 'ignoreAccents'>> {
  const { language, ignoreAccents } = await lastChoice.read()
  return { language: typingLanguage(language), ignoreAccents }
}

/** Configures at once if the words are here, so that a Start straight after it gets this choice. */
export function choose(choice: Choice, lobby: TypingLobby): void {
  void lastChoice.write(choice)
  loading.delete(lobby)
  if (loaded.has(choice.language)) return lobby.configure(settingsFor(choice, lobby))
  const configured: Promise<void> = loadSettings(choice, lobby).then((settings) => {
    if (loading.get(lobby) !== configured) return
    loading.delete(lobby)
    lobby.configure(settings)
  })
  loading.set(lobby, configured)
}

/** Takes the step at once, or as soon as the room has been given the latest choice. */
export function afterChoice(lobby: TypingLobby, step: () => void): void {
  const configured = loading.get(lobby)
  if (configured) void configured.then(() => afterChoice(lobby, step))
  else step()
}
