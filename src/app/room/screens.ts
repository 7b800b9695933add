import { computed, ref, shallowReactive, watch, type Ref } from 'vue'
import type { GameManifest, GameScreens } from '../../games/manifest'

const loaded = shallowReactive(new Map<string, GameScreens>())

export function loadedScreens(game: string | null | undefined): GameScreens | undefined {
  return game ? loaded.get(game) : undefined
}

export async function loadScreens(manifest: GameManifest): Promise<GameScreens> {
  const screens = loaded.get(manifest.id) ?? (await manifest.screens())
  loaded.set(manifest.id, screens)
  return screens
}

export interface ScreensLoad {
  readonly screens: Readonly<Ref<GameScreens | undefined>>
  readonly failed: Readonly<Ref<boolean>>
  retry(): void
}

/** A game's screens, there at once if any part of the app has loaded them before. */
export function useScreens(manifest: () => GameManifest | undefined): ScreensLoad {
  const failed = ref(false)

  function retry(): void {
    const wanted = manifest()
    failed.value = false
    if (wanted) loadScreens(wanted).catch(() => (failed.value = wanted === manifest()))
  }

  watch(manifest, retry, { immediate: true })
  return { screens: computed(() => loadedScreens(manifest()?.id)), failed, retry }
}
