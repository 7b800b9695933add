import { getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser'
import { FileRefusal, type Warnings } from './report'

const MISTAKE =
  'This JSON is cut short, or has a mistake such as a missing comma, bracket or straight quote.'

const JSON_START =
  /^(?:\{\s*(?:["'“}/]|\w+\s*:|$)|\[\s*(?:[{["'“/]|\]?$|(?:null|[\d.]+)\s*(?:,|\]$)))/
const LEADING_COMMENTS = /^(?:\s*(?:\/\/.*|\/\*[^]*?\*\/))*/

export function looksLikeJson(sample: string): boolean {
  return JSON_START.test(sample.replace(LEADING_COMMENTS, '').trim())
}

/** Parses JSON as people edit it: with comments and trailing commas. */
export function parseJson(text: string, warnings: Warnings): unknown {
  const source = text.replace(/[^\S\n\t ]/g, ' ')
  const errors: ParseError[] = []
  try {
    const tree = parseTree(source, errors, { allowTrailingComma: true })
    if (tree && errors.length === 0) {
      if (repeatsKey(tree))
        warnings.add('A key is repeated in the JSON. Only its last value was read.')
      // Its objects have no prototype, so `__proto__` is a key like any other.
      return getNodeValue(tree)
    }
  } catch {
    throw new FileRefusal('This JSON is nested too deeply.')
  }
  throw new FileRefusal(MISTAKE, `line ${source.slice(0, errors[0]?.offset).split('\n').length}`)
}

const OWN_FILES = new Map([
  ['parlour-backup', 'This is a backup. Restore it from Settings.'],
  ['parlour-pack', 'This is a location pack. Import it under Location packs.'],
  ['parlour-words', 'This is a word list. Import it under Word lists.'],
])

/** Refuses another of Parlour's files, or a later version of this one. */
export function checkFormat(format: unknown, version: unknown, own: string, latest: number): void {
  const named = typeof format === 'string' ? format.trim().toLowerCase() : own
  const isNewer = typeof version !== 'object' && Number.parseFloat(String(version)) > latest
  const newer = isNewer && 'This is from a newer Parlour. Update the app, and import it again.'
  const message = named === own ? newer : OWN_FILES.get(named)
  if (message) throw new FileRefusal(message)
}

function repeatsKey({ type, children = [] }: Node): boolean {
  const keys = type === 'object' ? children.map((property) => property.children?.[0]?.value) : []
  return new Set(keys).size < keys.length || children.some(repeatsKey)
}
