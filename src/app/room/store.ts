import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { RoomClient } from '../../client/roomClient'
import type { Undo } from '../../net/link'
import { confirm } from '../../ui/confirm'
import { createRoomHandle } from '../handles/roomHandle'
import { holdUpdates } from '../pwa/updates'
import { guardRoom, ROOM_PATH } from './guard'
import { isJoined, type JoinedHandle } from './joined'
import { CLOSE_QUESTION, LEAVE_QUESTION, sayGoodbye } from './leaving'

interface Stay {
  /** Called once, when this tab is done with the room. */
  onExit?(): void
  /** What must be finished between a host's close and the home screen. */
  windUp?(): Promise<void>
}

/** The room that this tab is in, as its host or as a guest. */
export const useRoom = defineStore('room', () => {
  const router = useRouter()
  const handle = shallowRef<JoinedHandle | null>(null)
  /** Set while this tab's own leave or close is on its way, which needs no farewell screen. */
  const leaving = shallowRef(false)
  let undos: Undo[] = []
  let windUp: Stay['windUp']

  /** Takes a guest into the room that has just sent their client its first view. */
  function enter(client: RoomClient, stay: Stay = {}): void {
    const next = createRoomHandle(client)
    if (!isJoined(next)) throw new Error('A room is entered once its first view has come')
    hold(next, stay)
  }

  function hold(next: JoinedHandle, stay: Stay): void {
    release()
    handle.value = next
    windUp = stay.windUp
    undos = [
      guardRoom(router, { isOver: () => next.state.value.is === 'ended', release, askToLeave }),
      // A game that starts fetches its players back from the packs or the help.
      watch(next.match, (match) => match && void router.replace(ROOM_PATH)),
      holdUpdates(),
      () => next.dispose(),
      () => stay.onExit?.(),
      () => next.client.close(),
    ]
    // A push leaves an entry under the room, so that Back meets the guard and not another site.
    void router.push(ROOM_PATH)
  }

  function release(): void {
    for (const undo of undos.splice(0)) undo()
    handle.value = null
    leaving.value = false
  }

  function exit(): void {
    release()
    void router.replace('/')
  }

  async function askToLeave(): Promise<void> {
    const held = handle.value
    if (!held || leaving.value) return
    const isHost = held.me.value.host
    if (!(await confirm(isHost ? CLOSE_QUESTION : LEAVE_QUESTION))) return
    if (handle.value !== held) return
    leaving.value = true
    await sayGoodbye(held.client, isHost ? 'close' : 'leave')
    await windUp?.()
    if (handle.value === held) exit()
  }

  return { handle, leaving, enter, hold, exit, askToLeave }
})
