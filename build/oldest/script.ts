import type { Identifier } from '@mdn/browser-compat-data'
import { parse, type Expression, type MemberExpression, type Super } from 'acorn'
import { ancestor } from 'acorn-walk'
import { child, compat, lacking, type Use } from './browsers.ts'

/** Any later syntax is a parse error. Of this year's, only static blocks came too late. */
const SYNTAX_YEAR = 2022
/** The minifier gives shorter names than this to everything but globals. */
const MIN_GLOBAL_LENGTH = 3
const LOOKBEHIND = /\(\?<[=!]/
const ITERATOR_MAKERS = ['keys', 'values', 'entries', 'matchAll']
const INSTANCES: Record<string, string> = {
  navigator: 'Navigator',
  document: 'Document',
  window: 'Window',
  globalThis: 'Window',
  crypto: 'Crypto',
  performance: 'Performance',
  screen: 'Screen',
}
const COMMON_INTERFACES =
  /^(Element|Node|Document|HTML\w*Element|Blob|Response|Abort|RTC|IDB|Canvas)/

function globalNamed(name: string): Identifier | undefined {
  const { api, javascript } = compat()
  return child(javascript.builtins, name) ?? child(api, name) ?? child(api.Window, name)
}

let newMethods: Map<string, Identifier> | undefined

/** A call does not show its object's type, so a method counts only if nothing older has its name. */
function findNewMethods(): Map<string, Identifier> {
  const { api, javascript } = compat()
  const found = new Map<string, Identifier>()
  const old = new Set<string>()
  for (const [owner, entry] of [...Object.entries(javascript.builtins), ...Object.entries(api)]) {
    const isCommon = owner in javascript.builtins || COMMON_INTERFACES.test(owner)
    for (const name of Object.keys(entry)) {
      const method = child(entry, name)
      if (!method) continue
      if (lacking(method).length === 0) old.add(name)
      else if (isCommon && lacking(entry).length === 0) found.set(name, method)
    }
  }
  return new Map([...found].filter(([name]) => !old.has(name)))
}

function nameOf(node: Expression | Super): string | null {
  if (node.type === 'ChainExpression') return nameOf(node.expression)
  if (node.type === 'Identifier') return node.name
  return node.type === 'MemberExpression' ? memberOf(node) : null
}

function memberOf({ computed, property }: MemberExpression): string | null {
  return !computed && property.type === 'Identifier' ? property.name : null
}

/** Tells `use` of the syntax, globals and methods in a built script. Throws on syntax that is too new. */
export function readScript(code: string, use: Use): void {
  const { api, javascript } = compat()
  // The bundler hides a pattern that is too new in a string, where it throws only once it runs.
  const readPattern = (text: unknown): void => {
    if (!LOOKBEHIND.test(String(text))) return
    use('a lookbehind', javascript.regular_expressions?.lookbehind_assertion)
  }

  ancestor(parse(code, { ecmaVersion: SYNTAX_YEAR, sourceType: 'module' }), {
    StaticBlock: () => use('a static block', javascript.classes?.static?.initialization_blocks),
    Literal: ({ regex, value }) => readPattern(regex?.pattern ?? value),
    TemplateElement: ({ value }) => readPattern(value.cooked),
    Identifier({ name }) {
      if (name.length >= MIN_GLOBAL_LENGTH) use(name, globalNamed(name))
    },
    MemberExpression(node) {
      const [owner, member] = [nameOf(node.object), memberOf(node)]
      if (!owner || !member) return
      const entry = Object.hasOwn(INSTANCES, owner)
        ? api[INSTANCES[owner] ?? '']
        : globalNamed(owner)
      if (node.object.type !== 'Identifier' && !(owner in INSTANCES)) return
      use(`${owner}.${member}`, child(entry, `${member}_static`) ?? child(entry, member))
    },
    CallExpression({ callee }, _state, parents) {
      const method = callee.type === 'MemberExpression' && memberOf(callee)
      if (!method) return
      // Vue wraps each array method in one of the same name, which runs only if the app calls it.
      if (parents.some((node) => node.type === 'Property' && nameOf(node.key) === method)) return
      use(`.${method}()`, (newMethods ??= findNewMethods()).get(method))
      const { object } = callee
      const source = object.type === 'CallExpression' ? object.callee : null
      if (source?.type !== 'MemberExpression' || nameOf(source.object) === 'Object') return
      if (!ITERATOR_MAKERS.includes(memberOf(source) ?? '')) return
      use(`.${method}() of an iterator`, child(javascript.builtins?.Iterator, method))
    },
  })
}
