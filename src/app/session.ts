import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { useRouter } from 'vue-router'
import { createSession } from '../session/session'
import { confirm } from '../ui/confirm'
import { toast } from '../ui/toast'
import { currentConfig } from './connection/check'
import { holdUpdates } from './pwa/updates'
import { guardRoom, ROOM_PATH } from './room/guard'

const SAVE_TROUBLE = 'This device could not save the room. Play goes on, but do not reload.'
const LEAVE_QUESTION = {
  title: 'Leave this room?',
  body: 'You give up your seat and your points. To miss just one round, sit out instead.',
  action: 'Leave room',
}
const CLOSE_QUESTION = {
  title: 'Close this room?',
  body: 'The game ends for everyone, and the seats and scores are deleted.',
  action: 'Close room',
}

/** This tab's session, with the routes kept in step with it. */
export const useSession = defineStore('session', () => {
  const router = useRouter()
  const session = createSession({
    config: currentConfig,
    onSaveTrouble: () => toast(SAVE_TROUBLE, { tone: 'warning' }),
  })
  const { state } = session
  const handle = computed(() => (state.value.is === 'in' ? state.value.handle : null))
  /** The attempt to join someone else's room, if that is where this tab is. */
  const joining = computed(() => {
    const now = state.value
    return now.is === 'joining' && now.request ? { ...now, request: now.request } : null
  })

  async function askToLeave(): Promise<void> {
    const asked = handle.value
    const question = asked?.me.value.hosts ? CLOSE_QUESTION : LEAVE_QUESTION
    if ((await confirm({ ...question, danger: true })) && handle.value === asked)
      await session.leave()
  }

  watch(
    handle,
    (entered, _before, onCleanup) => {
      if (!entered) return
      onCleanup(guardRoom(router, askToLeave))
      onCleanup(holdUpdates())
      // A game that starts fetches its players back from the packs or the help.
      onCleanup(
        watch(
          () => entered.room.value.match?.id,
          (id) => id && router.replace(ROOM_PATH),
        ),
      )
      // A push leaves an entry under the room, so that Back meets the guard and not another site.
      void router.push(ROOM_PATH)
    },
    { flush: 'sync' },
  )
  router.afterEach(({ path }, _from, failure) => {
    if (failure || path === ROOM_PATH) return
    if (state.value.is === 'ended' || (joining.value && !path.startsWith('/join'))) session.reset()
  })

  return { ...session, handle, joining, askToLeave }
})
