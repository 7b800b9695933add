import type { Router } from 'vue-router'
import type { Undo } from '../../net/link'

export const ROOM_PATH = '/room'

interface GuardedRoom {
  /** The room has sent this tab away, so there is no seat to lose. */
  isOver(): boolean
  release(): void
  askToLeave(): Promise<void>
}

/**
 * Keeps a tab in its room. Pages marked `besideRoom` open with the seat kept, and lead back to the
 * room. Any other way out, the back button too, is turned into a question.
 */
export function guardRoom(router: Router, room: GuardedRoom): Undo {
  return router.beforeEach((to, from) => {
    if (to.path === ROOM_PATH) return true
    if (room.isOver()) {
      room.release()
      return true
    }
    if (to.meta.besideRoom) return true
    if (from.path !== ROOM_PATH) return ROOM_PATH
    void room.askToLeave()
    return false
  })
}
