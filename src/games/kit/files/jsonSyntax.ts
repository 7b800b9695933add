import { getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser'
import { FileRefusal, type Note, type Warnings } from './report'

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
      if (repeatsKey(tree)) warnings.add({ code: 'file-json-repeats' })
      // Its objects have no prototype, so `__proto__` is a key like any other.
      return getNodeValue(tree)
    }
  } catch {
    throw new FileRefusal({ code: 'file-json-deep' })
  }
  const at = source.slice(0, errors[0]?.offset).split('\n').length
  throw new FileRefusal({ code: 'file-json-mistake' }, { kind: 'line', at })
}

const OWN_FILES = new Map<string, Note>([
  ['parlour-backup', { code: 'file-is-backup' }],
  ['parlour-pack', { code: 'file-is-pack' }],
  ['parlour-words', { code: 'file-is-word-list' }],
])

/** Refuses another of Parlour's files, or a later version of this one. */
export function checkFormat(format: unknown, version: unknown, own: string, latest: number): void {
  const named = typeof format === 'string' ? format.trim().toLowerCase() : own
  const isNewer = typeof version !== 'object' && Number.parseFloat(String(version)) > latest
  const note = named === own ? isNewer && { code: 'file-newer' } : OWN_FILES.get(named)
  if (note) throw new FileRefusal(note)
}

function repeatsKey({ type, children = [] }: Node): boolean {
  const keys = type === 'object' ? children.map((property) => property.children?.[0]?.value) : []
  return new Set(keys).size < keys.length || children.some(repeatsKey)
}
