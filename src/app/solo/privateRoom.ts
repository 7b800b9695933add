import { onScopeDispose, shallowRef, type Ref } from 'vue'
import { runOwnRoom, type OwnRoom } from '../../session/ownRoom'
import { holdUpdates } from '../pwa/updates'
import { FAREWELL_WORDS, OPENING_WORDS } from '../room/farewells'

/**
 * A room that is not saved and takes no guests from outside, for as long as the calling screen is
 * shown. `prepare` sets it up, and `ready` is what that gave.
 */
export function usePrivateRoom<Ready>(
  hostName: string | null,
  prepare: (room: OwnRoom) => Promise<Ready>,
): { ready: Readonly<Ref<Ready | undefined>>; trouble: Readonly<Ref<string | undefined>> } {
  const ready = shallowRef<Ready>()
  const trouble = shallowRef<string>()
  const shown = new AbortController()
  onScopeDispose(() => shown.abort())
  onScopeDispose(holdUpdates())
  runOwnRoom(hostName, shown.signal)
    .then(async (room) => {
      if (typeof room === 'string') return void (trouble.value = OPENING_WORDS[room])
      room.worker.onTrouble(() => {
        trouble.value = FAREWELL_WORDS.lost.text
        ready.value = undefined
      })
      ready.value = await prepare(room)
    })
    .catch((error: unknown) => {
      console.error(error)
      trouble.value = OPENING_WORDS['no-worker']
    })
  return { ready, trouble }
}
