import type { Router } from 'vue-router'
import { readCode } from '../../engine/code'

export const ROOM_PATH = '/room'

/**
 * Keeps a tab in its room, until the result is called. Pages marked `besideRoom` open with the seat
 * kept, and lead back to the room. Any other way out, the back button too, is turned into a question.
 */
export function guardRoom(
  router: Router,
  code: () => string,
  askToLeave: (next?: string) => Promise<void>,
): () => void {
  return router.beforeEach((to, from) => {
    if (to.path === ROOM_PATH || to.meta.besideRoom) return true
    if (from.path !== ROOM_PATH) return ROOM_PATH
    // Whoever joined by a link has it under the room, where Back leads.
    const isBack = router.options.history.state.forward === ROOM_PATH
    const link = to.path.startsWith('/join/') && !isBack ? to.fullPath : undefined
    if (!link || readCode(`#${link}`) !== code()) void askToLeave(link)
    return false
  })
}
