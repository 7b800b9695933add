import { computed, markRaw, type Ref } from 'vue'
import { dealable } from '../../engine/player'
import type { Lobby } from '../../games/manifest'
import { findManifest } from '../manifests'
import type { Feed } from './feed'

/** One object for as long as one game is chosen, and null while none is. */
export function useLobby({ client, me, room }: Feed): Readonly<Ref<Lobby | null>> {
  const chosen = computed(() => findManifest(room.value?.game))
  return computed(() => {
    const manifest = chosen.value
    if (!manifest) return null
    const isChosen = (): boolean => room.value?.game === manifest.id
    return markRaw<Lobby>({
      // A form that is on its way out must not be handed another game's setup.
      setup: computed((last) => (isChosen() ? room.value?.setup : last)),
      players: computed(() => dealable(room.value?.players ?? [], manifest)),
      get isHost() {
        return me.value?.host ?? false
      },
      configure(settings) {
        if (isChosen()) client.command({ type: 'choose', game: manifest.id, settings })
      },
    })
  })
}
