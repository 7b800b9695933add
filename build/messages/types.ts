import { join } from 'node:path'
import { ENGLISH } from '../../src/language/language.ts'
import type { Message } from '../../src/language/message.ts'
import { allParts, choicesIn, isCounting } from './parts.ts'
import { allMessages, readEntries, ROOT } from './read.ts'

export const TYPES_FILE = join(ROOT, 'src/language/messages.d.ts')

function typeOf(message: Message): string {
  const choices = choicesIn(message)
  const fields = [...allParts(message)].map((name) => {
    const choice = choices.find(([part]) => part === name)
    return `${name}: ${choice ? (isCounting(choice) ? 'number' : 'string') : 'Part'}`
  })
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'object'
}

/** Each English message's parts, so that the compiler refuses a wrong id or a missing part. */
export function messageTypes(): string {
  const lines = [...readEntries(ENGLISH, allMessages())].map(
    ([id, { message }]) => `  '${id}': ${typeOf(message)}`,
  )
  return [
    '// Written from the English messages by `npm run messages`.',
    "import type { Part } from './message'",
    '',
    'export interface Messages {',
    ...lines,
    '}',
    '',
  ].join('\n')
}
