import { readdirSync } from 'node:fs'
import { normalizePath, type Plugin, type Rolldown } from 'vite'

type Graph = Pick<Rolldown.PluginContext, 'getModuleIds' | 'getModuleInfo'>

/**
 * A chunk's name, and a pattern for its modules' paths. It also takes all that those import, unless
 * an earlier chunk has it, so no chunk loads a later one. What no row takes is left to the bundler.
 */
type Row = readonly [name: string, paths: string]

const GAMES = readdirSync(new URL('../src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'kit')
  .map(({ name }) => name)

const eachGame = (name: string, paths: string): Row[] =>
  GAMES.map((game) => [`${name}-${game}`, `src/games/${game}/${paths}`])

/** For the modules that both the page and a worker use. */
const SHARED: Row[] = [
  ['engine', 'src/(engine/(?!csv)|host/|storage/|games/kit/(rules/|files/(?!link|unpack)))'],
  ['zip', 'src/games/kit/files/'],
  ['csv', 'src/engine/csv'],
  // Only a game's own pages need its reader, or the codes that bring `zip` with them.
  ...eachGame('rules', '(?!packs/read/|rules/code)'),
  ...eachGame('files', ''),
  // Whatever is left must not fall to a chunk of the page's.
  ['shared', ''],
]

/** What any game's screens may use. Left to them, it would make one game load another. */
const KIT = [
  '@lucide/',
  'src/(ui|language)/',
  'src/device/(?!camera|qrReader|motion)',
  'src/games/kit/ui/(?!shelf/(Shelf(?!Editor)|Export))',
].join('|')

/** For the page's other modules, in the order in which they come to be needed. */
const PAGE: Row[] = [
  [
    'home',
    'src/(app/(home/|language/LanguageList|pwa/|settings/stored)|games/.+/CardsOffer|device/sound)',
  ],
  ['session', 'src/app/(session\\.ts|hosting/|join/JoinScreen)'],
  ['room', `${KIT}|src/app/(room|gifts|help|solo|demo)/`],
  ['evening', 'src/app/(evening|finale|programme|records)/'],
  ['pairing', 'src/app/(pairing|connection|join)/'],
  ['settings', 'src/app/(settings|selfTest)/'],
  ['shelf', 'src/games/kit/ui/shelf/'],
  ...eachGame('screens', 'ui/(screens\\.ts|.*bots?\\.ts|demo/)'),
  // Only a device that steers loads a game's words.
  ...eachGame('pages', 'ui/(?!words/)'),
]

function reached(graph: Graph, entries: string[], when: 'at once' | 'ever'): Set<string> {
  const ids = new Set(entries)
  for (const id of ids) {
    const { importedIds = [], dynamicallyImportedIds = [] } = graph.getModuleInfo(id) ?? {}
    for (const next of importedIds) ids.add(next)
    if (when === 'ever') for (const next of dynamicallyImportedIds) ids.add(next)
  }
  return ids
}

/** The modules that the first screen loads, that the page can load, and that a worker can. */
function usersIn(graph: Graph): Record<'first' | 'page' | 'worker', Set<string>> {
  const entries = [...graph.getModuleIds()].filter((id) => graph.getModuleInfo(id)?.isEntry)
  const pages = entries.filter((id) => id.endsWith('.html'))
  const workers = entries.filter((id) => !pages.includes(id))
  return {
    first: reached(graph, pages, 'at once'),
    page: reached(graph, pages, 'ever'),
    worker: reached(graph, workers, 'ever'),
  }
}

function groupsOf(rows: Row[], isOpenTo: (id: string) => boolean) {
  return rows.map(([name, paths]) => {
    const pattern = new RegExp(`/(${paths})`)
    return { name, test: (id: string) => isOpenTo(id) && pattern.test(normalizePath(id)) }
  })
}

/** Groups modules by when they are needed: small files gzip badly, and are precached one at a time. */
export function chunks(): Plugin {
  let users: ReturnType<typeof usersIn>
  const groups = [
    { name: 'common', test: (id: string) => users.first.has(id) && users.worker.has(id) },
    // The tag leaves out what tree shaking does, such as the icons that only later screens use.
    { name: 'first', tags: ['$initial' as const], test: (id: string) => users.first.has(id) },
    ...groupsOf(SHARED, (id) => users.page.has(id) && users.worker.has(id)),
    ...groupsOf(PAGE, (id) => !users.worker.has(id)),
  ]
  return {
    name: 'parlour:chunks',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    buildEnd() {
      users = usersIn(this)
    },
  }
}
