import { dirname, resolve } from 'node:path'
import { normalizePath, type Plugin, type Rolldown } from 'vite'

const WORKER_URL = /(?<=new Worker\(\s*)new URL\('(\.[^']+)', import\.meta\.url\)/g
const PAGE_ONLY = /\/node_modules\/(@vue|dexie)\/|\/src\/(app|ui|device|session)\/|\.(vue|css)\b/

type Chunk = Pick<Rolldown.RenderedChunk, 'imports' | 'dynamicImports' | 'moduleIds'>

/** The files that workers with these entries can load. It throws if one holds the page's code. */
export function workerFiles(entries: string[], chunks: Record<string, Chunk>): Set<string> {
  const files = new Set(entries)
  for (const file of files) {
    const { imports = [], dynamicImports = [], moduleIds = [] } = chunks[file] ?? {}
    const stray = moduleIds.find((id) => PAGE_ONLY.test(normalizePath(id)))
    if (stray) throw new Error(`A worker loads ${file}, which holds the page's ${stray}`)
    for (const next of [...imports, ...dynamicImports]) files.add(next)
  }
  return files
}

/**
 * Vite bundles each worker apart, so whatever two of them use, or one and the page, would ship
 * twice. This makes them entries of the page's own build, where they share chunks.
 */
export function sharedWorkers(): Plugin {
  const entries: string[] = []
  let files = new Set<string>()
  // Vite preloads a lazy import's files through the document, which a worker lacks.
  const resolveDependencies = (_: string, needed: string[], { hostId }: { hostId: string }) =>
    files.has(hostId) ? [] : needed
  return {
    name: 'parlour:shared-workers',
    apply: 'build',
    enforce: 'pre',
    config: () => ({ build: { modulePreload: { resolveDependencies } } }),
    transform: {
      filter: { id: { exclude: /node_modules/ }, code: 'new Worker(' },
      handler(code, importer) {
        const linked = code.replace(WORKER_URL, (_, path: string) => {
          const id = normalizePath(resolve(dirname(importer), path))
          const entry = this.emitFile({ type: 'chunk', id, preserveSignature: false })
          entries.push(entry)
          return `import.meta.ROLLUP_FILE_URL_${entry}`
        })
        return { code: linked, map: null }
      },
    },
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
      files = workerFiles(
        entries.map((entry) => this.getFileName(entry)),
        Object.fromEntries(chunks.map((chunk) => [chunk.fileName, chunk])),
      )
    },
  }
}
