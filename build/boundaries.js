import { dirname, relative, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'

const SOURCE = fileURLToPath(new URL('../src', import.meta.url))

const ANY_PACKAGE = /^(?!node:)/
const NO_VUE = /^(?!node:|vue|@vue\/|@lucide\/vue|pinia)/
const PURE_PACKAGES =
  /^(valibot|papaparse|jsonc-parser|fflate|read-excel-file\/universal|@noble\/hashes\/.+)$/

/**
 * Who may import what. The first row whose `folder` matches a file decides. Paths start from
 * src/, `*` is any one name, and `<game>` is the game that the importing file belongs to.
 */
const TABLE = [
  { folder: 'engine', paths: ['engine'], packages: PURE_PACKAGES },
  {
    folder: 'games/*/(rules|packs|lists|files)',
    paths: ['engine', 'games/<game>/(rules|packs|lists)', 'games/kit/(rules|files)'],
    packages: PURE_PACKAGES,
  },
  {
    folder: 'games/[^/]+/.+',
    paths: ['games/(<game>|kit|manifest)', '(engine|ui|device|language|storage)'],
    packages: ANY_PACKAGE,
  },
  {
    folder: 'games',
    paths: ['games/(list|manifest)', 'engine', 'language', 'storage'],
    packages: ANY_PACKAGE,
  },
  {
    folder: 'host',
    paths: ['host', 'engine', 'games/list', 'net/(link|loopback)', 'storage'],
    packages: NO_VUE,
  },
  { folder: 'client', paths: ['client', 'engine', 'net/link'], packages: NO_VUE },
  { folder: 'moving', paths: ['moving', 'client', 'engine', 'net/(link|spare)'], packages: NO_VUE },
  { folder: 'net', paths: ['net', 'engine'], packages: NO_VUE },
  { folder: 'storage', paths: ['storage', 'engine', 'language/ids'], packages: NO_VUE },
  { folder: 'language', paths: ['language'], packages: /^(vue|virtual:.+)$/ },
  { folder: 'device', paths: ['device', 'language', 'engine'], packages: ANY_PACKAGE },
  { folder: 'ui', paths: ['ui', 'device', 'language', 'engine'], packages: ANY_PACKAGE },
  {
    folder: 'session',
    paths: [
      '(session|engine|client|moving|host|net|storage)',
      'device/address',
      'language/t',
      'games/manifests?',
    ],
    packages: /^(vue|valibot|nanoevents)$/,
  },
  {
    folder: 'app',
    paths: [
      '(app|session|engine|net|storage|device|language|ui)',
      'host/savedRoom',
      'games/(manifests?|kit)',
      '../package.json',
    ],
    packages: ANY_PACKAGE,
  },
  {
    folder: 'launcher',
    paths: [
      'launcher',
      'games/(spyfall/packs|kit/files)',
      'language',
      'net/config',
      '../package.json',
    ],
    packages: /^(node:.+|express|peer|selfsigned|uqr|ws)$/,
  },
]

const fromSource = (path) => relative(SOURCE, path).split(sep).join('/')
const isUnder = (pattern, path) =>
  new RegExp(`^${pattern.replaceAll('*', '[^/]+')}($|[/.])`).test(path)

function mayImport(file, specifier) {
  const path = fromSource(file)
  const row = TABLE.find(({ folder }) => isUnder(folder, path))
  if (!row) return false
  if (!specifier.startsWith('.')) return row.packages.test(specifier)
  const target = fromSource(resolve(dirname(file), specifier.split('?')[0]))
  const game = path.split('/')[1]
  return row.paths.some((allowed) => isUnder(allowed.replace('<game>', game), target))
}

/** An ESLint rule that holds src/ to the table above, lazy imports included. */
export const boundaries = {
  meta: {
    type: 'problem',
    messages: { crossed: '{{file}} may not import {{specifier}}: see build/boundaries.js.' },
  },
  create(context) {
    function check({ source }) {
      const specifier = source?.value
      if (typeof specifier !== 'string' || mayImport(context.filename, specifier)) return
      const data = { file: fromSource(context.filename), specifier }
      context.report({ node: source, messageId: 'crossed', data })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    }
  },
}
