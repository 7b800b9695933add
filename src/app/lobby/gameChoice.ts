import { computed, onScopeDispose, shallowRef, type Ref } from 'vue'
import type { GameManifest } from '../../games/manifest'
import { toast } from '../../ui/toast'
import type { JoinedHandle } from '../room/joined'
import { askWhoPlays } from '../hosting/whoPlays'
import { findManifest } from '../manifests'
import { loadScreens } from '../room/screens'

export interface GameChoice {
  /** The host's latest tap, which shows at once, or else the room's game. */
  readonly chosen: Readonly<Ref<GameManifest | undefined>>
  choose(manifest: GameManifest): void
  /** Waits for a choice that is still loading, so that an early tap is not lost. */
  start(): Promise<void>
}

export function useGameChoice(handle: JoinedHandle): GameChoice {
  const { room } = handle
  const tapped = shallowRef<GameManifest>()
  let loading: Promise<boolean> | null = null
  let starting = false

  function choose(manifest: GameManifest): void {
    tapped.value = manifest
    const sending = send(manifest).finally(() => {
      if (loading === sending) loading = null
    })
    loading = sending
  }

  async function send(manifest: GameManifest): Promise<boolean> {
    try {
      const settings = await (await loadScreens(manifest)).storedSettings()
      if (tapped.value !== manifest) return false
      handle.command({ type: 'choose', game: manifest.id, settings })
      return true
    } catch {
      if (tapped.value === manifest) tapped.value = undefined
      toast(`${manifest.title} did not load. Check the connection, and tap it again.`, {
        tone: 'error',
      })
      return false
    }
  }

  /** False if the choice that was waited for failed. */
  async function settled(): Promise<boolean> {
    let sent = true
    while (loading) sent = await loading
    return sent
  }

  async function start(): Promise<void> {
    if (starting) return
    starting = true
    const after = room.value.matches
    const without = (await settled()) ? await askWhoPlays(room.value.players) : null
    if (without) handle.command({ type: 'start', after, without })
    starting = false
  }

  onScopeDispose(
    handle.onRefusal((code) => {
      if (code === 'bad-settings' && !loading) tapped.value = undefined
    }),
  )

  return { chosen: computed(() => tapped.value ?? findManifest(room.value.game)), choose, start }
}
