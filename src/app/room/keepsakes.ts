import { watch, type Ref } from 'vue'
import type { Viewer } from '../../engine/roomView'
import { findManifest, loadScreens } from '../../games/manifests'

/** Hands a game what the room has kept for this player, on whatever screen they are. */
export function useKeepsakes(me: Readonly<Ref<Viewer>>): void {
  watch(
    () => me.value.keepsake,
    async (keepsake) => {
      const manifest = findManifest(keepsake?.game)
      // The room still has it at the next reload, if the game's screens do not load now.
      const screens = manifest && (await loadScreens(manifest).catch(() => undefined))
      screens?.keep?.(keepsake?.value)
    },
    { immediate: true },
  )
}
