import { getNodeValue, parseTree, stripComments } from 'jsonc-parser'
import type { Node, ParseError } from 'jsonc-parser'
import { PackRefusal } from './report'
import type { Warnings } from './report'

const MISTAKE =
  'This JSON is cut short, or has a mistake such as a missing comma, bracket or straight quote.'

/** Parses JSON as people edit it: with comments, trailing commas, or an object on each line. */
export function parseJson(text: string, warnings: Warnings): unknown {
  const source = joinObjectLines(text.replace(/[^\S\n\t ]/g, ' '))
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
    throw new PackRefusal('This JSON is nested too deeply to be a pack.')
  }
  throw new PackRefusal(MISTAKE, `line ${source.slice(0, errors[0]?.offset).split('\n').length}`)
}

/** Makes an array of a text that has an object on each line, and leaves any other as it is. */
function joinObjectLines(text: string): string {
  const lines = stripComments(text, ' ').split('\n')
  const filled = lines.map((line) => line.trim()).filter(Boolean)
  if (filled.length < 2 || !filled.every((line) => /^\{.*\}$/.test(line))) return text
  return `[${lines.map((line) => line.trim() && `${line},`).join('\n')}]`
}

function repeatsKey({ type, children = [] }: Node): boolean {
  const keys = type === 'object' ? children.map((property) => property.children?.[0]?.value) : []
  return new Set(keys).size < keys.length || children.some(repeatsKey)
}
