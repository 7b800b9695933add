import { defineStore } from 'pinia'
import { computed, nextTick, watch } from 'vue'
import { useRouter } from 'vue-router'
import { createSession } from '../session/session'
import { confirm } from '../ui/confirm'
import { toast } from '../ui/toast'
import { currentConfig } from './connection/check'
import { holdUpdates } from './pwa/updates'
import { guardRoom, ROOM_PATH } from './room/guard'

const TROUBLE_WORDS = {
  'not-saved': 'This device could not save the room. Play goes on, but do not reload.',
  restarted: 'The room stopped, and has been started again from its last save.',
}
const LEAVE_QUESTION = {
  title: 'Leave this room?',
  body: 'You give up your seat. Your points stay on the evening’s table. To miss just one round, sit out instead.',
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
    onTrouble: (trouble) => toast(TROUBLE_WORDS[trouble], { tone: 'warning' }),
  })
  const { state } = session
  const handle = computed(() => (state.value.is === 'in' ? state.value.handle : null))
  /** The attempt to join someone else's room, if that is where this tab is. */
  const joining = computed(() => {
    const now = state.value
    return now.is === 'joining' && now.request ? { ...now, request: now.request } : null
  })

  /** `next` is where the user was going, such as another room's link. */
  async function askToLeave(next?: string): Promise<void> {
    const asked = handle.value
    const question = asked?.me.value.hosts ? CLOSE_QUESTION : LEAVE_QUESTION
    const agreed = asked?.me.value.outside || (await confirm({ ...question, danger: true }))
    if (!agreed || handle.value !== asked) return
    await session.leave()
    // By then the room's screen has sent the tab home.
    await nextTick()
    if (next) await router.push(next)
  }

  watch(
    handle,
    (entered, _before, onCleanup) => {
      if (!entered) return
      onCleanup(guardRoom(router, () => entered.room.value.code, askToLeave))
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
