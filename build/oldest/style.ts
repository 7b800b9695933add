import type { Identifier } from '@mdn/browser-compat-data'
import { parse, type Container, type Declaration, type Document } from 'postcss'
import { child, compat, type Use } from './browsers.ts'

const UNIT_FAMILIES: [RegExp, string][] = [
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^cq/, 'container_query_length_units'],
]

/** What lies under `@supports` reaches only the browsers that can use it. */
function isGuarded(parent: Container | Document | undefined): boolean {
  if (!parent) return false
  return ('name' in parent && parent.name === 'supports') || isGuarded(parent.parent)
}

/** A browser skips a value that it cannot read, and keeps the one before, unless it holds a `var()`. */
function hasFallback(declaration: Declaration): boolean {
  const before = declaration.prev()
  const { prop, value } = declaration
  return before?.type === 'decl' && before.prop === prop && !/var\(|^--/.test(prop + value)
}

function typeNamed(types: Identifier | undefined, name: string): Identifier | undefined {
  const groups = [types, types?.color, types?.image, types?.gradient, types?.['easing-function']]
  return groups.map((group) => child(group, name)).find(Boolean)
}

/** Tells `use` of the at-rules, selectors, properties, keywords, functions and units in a built sheet. */
export function readStyle(css: string, use: Use): void {
  const { properties, selectors, types, 'at-rules': atRules } = compat().css

  function readValue({ prop, value }: Declaration): void {
    const property = child(properties, prop)
    use(prop, property)
    const bare = value.replace(/"[^"]*"|url\([^)]*\)|--[\w-]+|#\w+/g, '')
    for (const [, digits, word = '', bracket] of bare.matchAll(/([\d.]*)([a-z][a-z-]*)(\()?/g)) {
      const unit = UNIT_FAMILIES.find(([pattern]) => pattern.test(word))?.[1] ?? word
      if (digits) use(`the unit ${word}`, child(types?.length, unit))
      else if (bracket) use(`${word}()`, typeNamed(types, word))
      else use(`${prop}: ${word}`, child(property, word))
    }
  }

  parse(css).walk((node) => {
    if (isGuarded(node.parent)) return
    if (node.type === 'decl' && !hasFallback(node)) readValue(node)
    else if (node.type === 'atrule') {
      use(`@${node.name}`, child(atRules, node.name))
      const isRange = node.name === 'media' && /[<>]/.test(node.params)
      if (isRange) use('a range in @media', atRules?.media?.range_syntax)
    } else if (node.type === 'rule') {
      if (node.parent?.type === 'rule') use('nesting', selectors?.nesting)
      for (const [found, name = ''] of node.selector.matchAll(/::?([\w-]+)/g)) {
        use(found, child(selectors, name))
      }
    }
  })
}
