import { readdirSync } from 'node:fs'
import { normalizePath, type Plugin } from 'vite'

const COMPONENTS = readdirSync(new URL('../src', import.meta.url), {
  recursive: true,
  encoding: 'utf8',
})
  .filter((path) => path.endsWith('.vue'))
  .map((path) => `src/${normalizePath(path)}`)
  .sort()

/** The id that scopes a component's styles. Vue's own is a hash, which gzip cannot shorten. */
export function componentId(
  path: string,
  _source: string,
  isProduction: boolean | undefined,
  hash: (text: string) => string,
): string {
  const index = isProduction ? COMPONENTS.indexOf(path) : -1
  return index < 0 ? hash(path) : index.toString(36)
}

function without(name: string, id: RegExp, unwanted: RegExp): Plugin {
  return {
    name: `parlour:without-${name}`,
    apply: 'build',
    transform: {
      filter: { id },
      handler: (code) => ({ code: code.replace(unwanted, ''), map: null }),
    },
  }
}

/** Leaves out what the built app never reads. */
export function trimmed(): Plugin[] {
  return [
    // An icon's shapes never change places, so they need no keys.
    without('icon-keys', /@lucide\/vue\/.+\/icons\//, /,\s*key: "\w+"/g),
    // These serve Vue's warnings and its developer tools.
    without('component-names', /\.vue(\?vue&type=script|$)/, /\b__name: ["']\w+["'],/),
    {
      name: 'parlour:modern-dexie',
      apply: 'build',
      // Dexie's default file is compiled down to ES5.
      config: () => ({ resolve: { alias: { dexie: 'dexie/dist/modern/dexie.mjs' } } }),
    },
  ]
}
