import { createHash } from 'node:crypto'
import type { Plugin } from 'vite'
import { ENGLISH, type Language } from '../../src/language/language.ts'
import { allMessages, readEntries, readLanguages, sectionsOf } from './read.ts'

const LANGUAGES_ID = 'virtual:languages'
const ENGLISH_ID = 'virtual:english'
const HOME = 'home'

interface Catalogues {
  readonly languages: Language[]
  /** The start of each file's address. It changes with any message, so no page mixes two builds. */
  readonly folder: string
  /** By name, in the forms that src/language/load.ts reads. */
  readonly files: Map<string, string>
}

function readCatalogues(): Catalogues {
  const languages = readLanguages()
  const english = readEntries(ENGLISH)
  const files = new Map<string, string>()
  for (const { tag } of languages) {
    for (const [section, all] of Object.entries(sectionsOf(english, readEntries(tag)))) {
      files.set(`${section}.${tag}`, JSON.stringify(section === HOME ? all : Object.values(all)))
      if (section !== HOME) files.set(section, JSON.stringify(Object.keys(all)))
    }
  }
  const stamp = createHash('sha256')
    .update(JSON.stringify([...files]))
    .digest('hex')
    .slice(0, 8)
  return { languages, folder: `assets/words-${stamp}.`, files }
}

/** Without scripts nothing can choose, so the notice stands in every language. */
function noScript({ languages, files }: Catalogues): string {
  const lines = languages.map(({ tag, direction }) => {
    const words: string = JSON.parse(files.get(`${HOME}.${tag}`) ?? '{}')['needs-javascript']
    return `<p lang="${tag}" dir="${direction}">${words}</p>`
  })
  return `<noscript>${lines.join('')}</noscript>`
}

/** The first screen runs before any section but its own has come. */
function checkFirstScreen(code: string): void {
  const english = readEntries(ENGLISH)
  for (const [, id = ''] of code.matchAll(/['"`](\w+-[\w-]+)(?=['"`])/g)) {
    const { section = HOME, file } = english.get(id) ?? {}
    if (section !== HOME) throw new Error(`The first screen reads ${id}, which is in ${file}`)
  }
}

/** Serves the list of languages as a module, and each section of each language as a file. */
export function messages(): Plugin {
  let read: Catalogues | undefined
  const catalogues = (): Catalogues => (read ??= readCatalogues())
  return {
    name: 'parlour:messages',
    resolveId: (id) => ([LANGUAGES_ID, ENGLISH_ID].includes(id) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${LANGUAGES_ID}`) {
        const { languages, folder } = catalogues()
        return exporting({ languages, folder })
      }
      if (id !== `\0${ENGLISH_ID}`) return null
      const english = readLanguages().find(({ tag }) => tag === ENGLISH)
      return exporting({ english, sections: sectionsOf(readEntries(ENGLISH, allMessages())) })
    },
    transformIndexHtml(html) {
      const { languages, folder } = catalogues()
      const tags = languages.map(({ tag }) => tag).join(' ')
      return html
        .replace('<html ', `<html data-languages="${tags}" data-words="${folder}${HOME}." `)
        .replace('<noscript></noscript>', () => noScript(catalogues()))
    },
    generateBundle(_, bundle) {
      if (this.environment.config.consumer !== 'client') return
      const { folder, files } = catalogues()
      for (const file of Object.values(bundle)) {
        const isFirstScreen =
          file.type === 'chunk' && file.moduleIds.some((id) => id.endsWith('.html'))
        if (isFirstScreen) checkFirstScreen(file.code)
      }
      for (const [name, source] of files) {
        this.emitFile({ type: 'asset', fileName: `${folder}${name}.json`, source })
      }
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const name = /\/assets\/words-\w+\.(.+)\.json$/.exec(request.url ?? '')?.[1]
        const file = name && catalogues().files.get(name)
        if (file) response.setHeader('Content-Type', 'application/json').end(file)
        else next()
      })
    },
    hotUpdate({ file }) {
      if (!file.endsWith('.ftl')) return
      read = undefined
      this.environment.hot.send({ type: 'full-reload' })
    },
  }
}

function exporting(values: Record<string, unknown>): string {
  return Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)}`)
    .join('\n')
}
