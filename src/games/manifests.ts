import { shallowReactive } from 'vue'
import { withMessages } from '../language/load'
import { inGameOrder } from './list'
import type { GameManifest, GameScreens } from './manifest'

/** Makes each part of a game bring its messages. */
function withItsMessages(manifest: GameManifest): GameManifest {
  const sections = ['app', ...manifest.sections]
  const worded =
    <Code>(load: () => Promise<Code>) =>
    () =>
      withMessages(sections, load())
  const { screens, bots, rows, pages, records, imports } = manifest
  return Object.assign(manifest, {
    screens: worded(screens),
    bots: worded(bots),
    rows: worded(rows),
    pages: pages?.map((page) => ({ ...page, load: worded(page.load) })),
    records: records && worded(records),
    imports: imports && worded(imports),
  })
}

export const manifests: GameManifest[] = inGameOrder(
  import.meta.glob<Record<string, GameManifest>>('./*/manifest.ts', { eager: true }),
).map(withItsMessages)

export function findManifest(id: string | null | undefined): GameManifest | undefined {
  return manifests.find((manifest) => manifest.id === id)
}

const loaded = shallowReactive(new Map<string, GameScreens>())

/** Reactive. Undefined until some part of the app has loaded them. */
export function loadedScreens(id: string | null | undefined): GameScreens | undefined {
  return id ? loaded.get(id) : undefined
}

export async function loadScreens(manifest: GameManifest): Promise<GameScreens> {
  const screens = loaded.get(manifest.id) ?? (await manifest.screens())
  loaded.set(manifest.id, screens)
  return screens
}

/** For a hello. */
export function gameVersions(): Record<string, number> {
  return Object.fromEntries(manifests.map(({ id, version }) => [id, version]))
}
