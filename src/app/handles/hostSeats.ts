import { computed, onScopeDispose, shallowReactive, watch, type Ref } from 'vue'
import type { SeatId } from '../../engine/player'
import type { Match } from '../../games/manifest'
import { findManifest } from '../manifests'
import type { Feed } from './feed'
import type { RoomHandle } from './roomHandle'

/**
 * Gives each seat on the host's device a client of its own, so that it knows no more than a guest
 * would. Bots are set playing, and the seats that are passed round are returned.
 */
export function useHostSeats(
  { room }: Feed,
  open: (seat: SeatId) => RoomHandle,
): Readonly<Ref<readonly RoomHandle[]>> {
  const handles = shallowReactive(new Map<SeatId, RoomHandle>())
  const stopBots = new Map<SeatId, () => void>()
  const players = computed(() => room.value?.players ?? [])

  function release(seat: SeatId): void {
    stopBots.get(seat)?.()
    handles.get(seat)?.dispose()
    handles.get(seat)?.client.close()
    stopBots.delete(seat)
    handles.delete(seat)
  }

  watch(
    players,
    (all) => {
      const here = all.filter((player) => player.kind !== 'device' && player.presence !== 'gone')
      for (const seat of handles.keys()) if (!here.some(({ id }) => id === seat)) release(seat)
      for (const { id, kind } of here) {
        if (handles.has(id)) continue
        const handle = open(id)
        handles.set(id, handle)
        if (kind === 'bot') stopBots.set(id, runBot(handle))
      }
    },
    { immediate: true },
  )
  onScopeDispose(() => [...handles.keys()].forEach(release))

  return computed(() => [...handles].filter(([id]) => !stopBots.has(id)).map(([, one]) => one))
}

function runBot(handle: RoomHandle): () => void {
  return watch(
    handle.match,
    async (match: Match | null, _, onCleanup) => {
      if (!match) return
      let stop: (() => void) | undefined
      let over = false
      onCleanup(() => {
        over = true
        stop?.()
      })
      const bots = await findManifest(handle.room.value?.game)?.bots()
      if (!over) stop = bots?.play(match)
    },
    { immediate: true },
  )
}
