import { computed, watch } from 'vue'
import { loadedScreens, loadScreens, manifests } from '../../games/manifests'
import type { RoomHandle } from '../../session/handle'

/** A pack changes at each key while it is being edited. */
const OFFER_AFTER_MS = 300

/** On the host: keeps the remote told of what each game has to choose among, such as packs. */
export function useStock(handle: RoomHandle): void {
  const { room, me, connected } = handle
  const isWanted = computed(() => me.value.hosts && connected.value && room.value.remote !== null)

  function load(): void {
    // A game that does not load cannot be chosen either, and says so then.
    void Promise.allSettled(manifests.map(async (game) => (await loadScreens(game)).stock?.load()))
  }

  watch(isWanted, (wanted) => wanted && load(), { immediate: true })
  watch(
    () => isWanted.value && manifests.map(({ id }) => [id, loadedScreens(id)?.stock?.items()]),
    (stocks, _before, onCleanup) => {
      if (!stocks) return
      const items: unknown = Object.fromEntries(stocks)
      const timer = setTimeout(() => handle.command({ type: 'offer', items }), OFFER_AFTER_MS)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
}
