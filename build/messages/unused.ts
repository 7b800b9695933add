import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './read.ts'

const FOLDERS = ['src', 'examples', 'public', 'build']
const SOURCE = /(?<!\.d)\.(ts|vue|js|json)$/

/** All the code that may name a message, as one text. */
export function allCode(): string {
  return FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => SOURCE.test(name))
      .map((name) => readFileSync(join(ROOT, folder, name), 'utf8')),
  ).join('\n')
}

/**
 * The ids that the code does not name. It may name one whole, or make it with `tell` or a template
 * such as `role-${id}`: what is filled in must then be a number, or a word that is in the code too.
 */
export function unusedIds(ids: Iterable<string>, code: string): string[] {
  const found = (pattern: RegExp): string[] => [...code.matchAll(pattern)].map(([, it = '']) => it)
  const quoted = new Set(found(/['"]([\w-]+)(?=['"])/g))
  const words = new Set([...quoted, ...found(/(\w+)(?=[:,(])/g)])
  const patterns = [
    ...found(/`([a-z][\w-]*-\$\{[^`]*)`/g).map((text) => text.replace(/\$\{[^}]*\}/g, '(.+)')),
    ...found(/\btell\(\s*'([\w-]+)'/g).map((prefix) => `${prefix}-(.+)`),
  ]
    .filter((pattern) => /^([\w-]|\(\.\+\))+$/.test(pattern))
    .map((pattern) => new RegExp(`^${pattern}$`))
  const isMadeBy = (id: string, pattern: RegExp): boolean =>
    pattern
      .exec(id)
      ?.slice(1)
      .every((piece) => words.has(piece) || /^\d+$/.test(piece)) ?? false
  return [...ids].filter((id) => !quoted.has(id) && !patterns.some((one) => isMadeBy(id, one)))
}
