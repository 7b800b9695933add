import { computed, shallowRef } from 'vue'
import type { Coded, MessageId, Messages, PlainId } from './ids'
import { grammarOf, isolated, type Language } from './language'
import { fill, type Grammar, type Message, type Parts } from './message'

/** What is loaded of one language. */
export interface Catalogue {
  readonly language: Language
  readonly grammar: Grammar
  readonly sections: Set<string>
  readonly messages: Map<string, Message>
}

const catalogues = new Map<string, Catalogue>()
const shown = shallowRef<Catalogue>()

export function catalogueOf(language: Language): Catalogue {
  const catalogue = catalogues.get(language.tag) ?? {
    language,
    grammar: grammarOf(language),
    sections: new Set(),
    messages: new Map(),
  }
  catalogues.set(language.tag, catalogue)
  return catalogue
}

export function addSection(
  language: Language,
  section: string,
  messages: Iterable<readonly [id: string, message: Message]>,
): void {
  const catalogue = catalogueOf(language)
  for (const [id, message] of messages) catalogue.messages.set(id, message)
  catalogue.sections.add(section)
}

/** Redraws all that has read a message. The language's sections must be there already. */
export function showLanguage(language: Language): void {
  shown.value = catalogueOf(language)
}

export function shownCatalogue(): Catalogue {
  if (!shown.value) throw new Error('No language is loaded')
  return shown.value
}

/** The language of the screen. */
export const language = computed(() => shownCatalogue().language)

export function wordsIn(catalogue: Catalogue, id: string, parts: object = {}): string {
  const message = catalogue.messages.get(id)
  if (message === undefined) throw new Error(`The message ${id} is not loaded`)
  // The callers' types have matched the parts to the message.
  return fill(message, parts as Parts, catalogue.grammar)
}

/**
 * A message in the screen's language. It is reactive, so call it where the words are shown, and keep
 * an id or a code in state: stored words would stay in the old language.
 */
export function t<Id extends MessageId>(
  id: Id,
  ...[parts]: object extends Messages[Id] ? [parts?: Messages[Id]] : [parts: Messages[Id]]
): string {
  return wordsIn(shownCatalogue(), id, parts)
}

/** The message `<prefix>-<code>`, with the code's values as its parts. */
export function tell<Prefix extends string>(prefix: Prefix, coded: NoInfer<Coded<Prefix>>): string
export function tell(prefix: string, coded: { readonly code: string }): string {
  return wordsIn(shownCatalogue(), `${prefix}-${coded.code}`, coded)
}

/** For an id that is made from outside data. Every message of its kind must be one with no parts. */
export function hasMessage(id: string): id is PlainId {
  return shownCatalogue().messages.has(id)
}

/** Keeps the direction of users' text that is shown beside other text. A part needs no such care. */
export function isolate(text: string): string {
  return isolated(text, language.value)
}
