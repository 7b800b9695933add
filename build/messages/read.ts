import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join, relative, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Language } from '../../src/language/language.ts'
import type { Message } from '../../src/language/message.ts'
import { compile } from './compile.ts'

export const ROOT = join(fileURLToPath(import.meta.url), '../../..')

export interface Entry {
  /** What it is loaded with: the name of its file, or of the folder that holds its file. */
  readonly section: string
  readonly file: string
  readonly message: Message
}

export type Entries = Map<string, Entry>

const APP_MESSAGES = join(ROOT, 'src/messages')

function foldersIn(parent: string): string[] {
  return readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(parent, name))
    .sort()
}

/** The `messages` of each game in a folder of games. */
export function gameMessages(games: string): string[] {
  return foldersIn(join(ROOT, games))
    .map((game) => join(game, 'messages'))
    .filter(existsSync)
}

export const builtInMessages = (): string[] => [APP_MESSAGES, ...gameMessages('src/games')]

/** The sample game is checked and tested with the rest, but is not in the app. */
export const allMessages = (): string[] => [...builtInMessages(), ...gameMessages('examples')]

/** In the order of their own names. */
export function readLanguages(): Language[] {
  return foldersIn(APP_MESSAGES)
    .map((folder) => ({
      tag: basename(folder),
      ...JSON.parse(readFileSync(join(folder, 'language.json'), 'utf8')),
    }))
    .sort((one, other) => one.name.localeCompare(other.name, 'en'))
}

export function readEntries(tag: string, folders: readonly string[] = builtInMessages()): Entries {
  const entries: Entries = new Map()
  for (const folder of folders.map((parent) => join(parent, tag)).filter(existsSync)) {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    for (const name of names.filter((one) => one.endsWith('.ftl')).sort()) {
      const file = relative(ROOT, join(folder, name)).split(sep).join('/')
      const section = name.replace(/[./\\].*/, '')
      for (const [id, message] of compileFile(file)) {
        if (entries.has(id)) throw new Error(`${file}: ${id} is in ${entries.get(id)?.file} too`)
        entries.set(id, { section, file, message })
      }
    }
  }
  return entries
}

function compileFile(file: string): [string, Message][] {
  try {
    return compile(readFileSync(join(ROOT, file), 'utf8'))
  } catch (error) {
    throw new Error(`${file}, ${error instanceof Error && error.message}`, { cause: error })
  }
}

/** Each section's messages in the order of the English, which stands in for any that is missing. */
export function sectionsOf(
  english: Entries,
  translated: Entries = english,
): Record<string, Record<string, Message>> {
  const sections: Record<string, Record<string, Message>> = {}
  for (const [id, { section, message }] of english) {
    ;(sections[section] ??= {})[id] = translated.get(id)?.message ?? message
  }
  return sections
}
