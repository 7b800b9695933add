import { cpSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'

const HERE = import.meta.dirname
const PAGES = ['pages/floor.html', 'pages/clock.html', 'pages/crowd.html', 'peers/boardgameIo.html']

/** A folder with Parlour's production build, and the benchmark's own pages under `bench/`. */
export async function buildSite(): Promise<string> {
  const site = mkdtempSync(join(tmpdir(), 'parlour-bench-'))
  cpSync(join(HERE, '../dist'), site, { recursive: true })
  await build({
    configFile: false,
    root: HERE,
    base: './',
    logLevel: 'error',
    define: { global: 'globalThis', 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: join(site, 'bench'),
      rolldownOptions: { input: PAGES.map((page) => join(HERE, page)) },
    },
  })
  return site
}
