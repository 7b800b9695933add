import { onScopeDispose, ref, shallowRef, type Ref } from 'vue'
import { openHostedRoom, type HostedRoom } from '../../host/hostedRoom'
import type { Undo } from '../../net/link'
import { createRoomHandle } from '../handles/roomHandle'
import { holdUpdates } from '../pwa/updates'
import { whenJoined, type JoinedHandle } from '../room/joined'
import { openingTrouble } from './troubles'

export interface PrivateRoom {
  readonly hosted: HostedRoom
  readonly host: JoinedHandle
  /** Runs the undo when the room's screen goes, or at once if it has gone. */
  own(undo: Undo): void
}

/**
 * A room that is not saved and takes no guests from outside, for as long as the calling screen is
 * shown. `prepare` sets it up, and `ready` is what that gave.
 */
export function usePrivateRoom<Ready>(
  hostName: string | null,
  prepare: (room: PrivateRoom) => Promise<Ready>,
): { ready: Readonly<Ref<Ready | undefined>>; trouble: Readonly<Ref<string | null>> } {
  const ready = shallowRef<Ready>()
  const trouble = ref<string | null>(null)
  const undos: Undo[] = [holdUpdates()]
  let gone = false

  function own(undo: Undo): void {
    if (gone) undo()
    else undos.unshift(undo)
  }

  async function open(): Promise<void> {
    const hosted = await openHostedRoom({ hostName, saved: false })
    own(() => void hosted.stop())
    if (gone) return
    const client = hosted.connect('host')
    own(() => client.close())
    const host = createRoomHandle(client, { connectSeat: (seat) => hosted.connect(seat) })
    own(() => host.dispose())
    ready.value = await prepare({ hosted, host: await whenJoined(host), own })
  }

  open().catch((error: unknown) => (trouble.value = gone ? null : openingTrouble(error)))
  onScopeDispose(() => {
    gone = true
    for (const undo of undos) undo()
  })
  return { ready, trouble }
}
