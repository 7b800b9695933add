import type { Router } from 'vue-router'

export const ROOM_PATH = '/room'

/**
 * Keeps a tab in its room, until the result is called. Pages marked `besideRoom` open with the seat
 * kept, and lead back to the room. Any other way out, the back button too, is turned into a question.
 */
export function guardRoom(router: Router, askToLeave: () => Promise<void>): () => void {
  return router.beforeEach((to, from) => {
    if (to.path === ROOM_PATH || to.meta.besideRoom) return true
    if (from.path !== ROOM_PATH) return ROOM_PATH
    void askToLeave()
    return false
  })
}
