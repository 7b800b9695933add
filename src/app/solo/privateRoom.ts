import { computed, onScopeDispose, shallowRef, type Ref } from 'vue'
import { t } from '../../language/t'
import { runOwnRoom, type OwnRoom } from '../../session/ownRoom'
import type { OpeningFault } from '../../session/session'
import { holdUpdates } from '../pwa/updates'
import { farewellWords, openingWords } from '../room/farewells'

/**
 * A room that is not saved and takes no guests from outside, for as long as the calling screen is
 * shown. `host` is what this device is in it. `prepare` sets it up, and `ready` is what
 * that gave.
 */
export function usePrivateRoom<Ready>(
  host: 'player' | 'table',
  prepare: (room: OwnRoom) => Promise<Ready>,
): { ready: Readonly<Ref<Ready | undefined>>; trouble: Readonly<Ref<string | undefined>> } {
  const ready = shallowRef<Ready>()
  const fault = shallowRef<OpeningFault | 'lost'>()
  const trouble = computed(() =>
    fault.value === 'lost' ? farewellWords('lost').text : fault.value && openingWords(fault.value),
  )
  const shown = new AbortController()
  onScopeDispose(() => shown.abort())
  onScopeDispose(holdUpdates())
  runOwnRoom(host === 'player' ? t('people-note-you') : null, shown.signal)
    .then(async (room) => {
      if (typeof room === 'string') return void (fault.value = room)
      room.worker.onTrouble(() => {
        fault.value = 'lost'
        ready.value = undefined
      })
      ready.value = await prepare(room)
    })
    .catch((error: unknown) => {
      console.error(error)
      fault.value = 'no-worker'
    })
  return { ready, trouble }
}
