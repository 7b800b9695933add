import { folder, languages } from 'virtual:languages'
import type { Language } from './language'
import type { Message } from './message'
import { addSection, catalogueOf, language, showLanguage } from './t'

/** The first screen's section. */
const HOME = 'home'

/** Every section that some loaded code may read, and which a new language must therefore bring. */
const needed = new Set([HOME])
const files = new Map<string, Promise<unknown>>()

/** The files are the build's own, under a name that changes with them, so they are not checked. */
function fetchFile<Content>(name: string): Promise<Content> {
  const file =
    files.get(name) ??
    fetch(`${folder}${name}.json`).then((response) => {
      if (!response.ok) throw new Error(`The messages ${name} did not load`)
      return response.json()
    })
  files.set(name, file)
  file.catch(() => files.delete(name))
  return file as Promise<Content>
}

async function readSection(tag: string, section: string): Promise<[string, Message][]> {
  const name = `${section}.${tag}`
  if (section === HOME) return Object.entries(await fetchFile<Record<string, Message>>(name))
  // The ids would be a fifth of each language, so all share one list of them.
  const [ids, messages] = await Promise.all([
    fetchFile<string[]>(section),
    fetchFile<Message[]>(name),
  ])
  return ids.map((id, index) => [id, messages[index] ?? ''])
}

export async function loadSections(wanted: Language, sections: Iterable<string>): Promise<void> {
  const missing = [...sections].filter((section) => !catalogueOf(wanted).sections.has(section))
  await Promise.all(
    missing.map(async (section) =>
      addSection(wanted, section, await readSection(wanted.tag, section)),
    ),
  )
}

/** Loads code together with the sections of messages that it reads. */
export async function withMessages<Code>(
  sections: readonly string[],
  code: Promise<Code>,
): Promise<Code> {
  for (const section of sections) needed.add(section)
  const [loaded] = await Promise.all([code, loadSections(language.value, sections)])
  return loaded
}

export function findLanguage(tag: string | null | undefined): Language | undefined {
  return languages.find((one) => one.tag === tag)
}

let asked: Language | undefined

/** Shows a language once all of it that is needed has come. If that fails, the old one stays. */
export async function switchLanguage(wanted: Language): Promise<void> {
  asked = wanted
  const { sections } = catalogueOf(wanted)
  while ([...needed].some((section) => !sections.has(section))) await loadSections(wanted, needed)
  if (asked !== wanted) return
  showLanguage(wanted)
  Object.assign(document.documentElement, { lang: wanted.tag, dir: wanted.direction })
}
