import { defineStore } from 'pinia'
import { computed, nextTick, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '../language/t'
import type { RoomHandle } from '../session/handle'
import { createSession } from '../session/session'
import { confirm } from '../ui/confirm'
import { toast } from '../ui/toast'
import { currentConfig } from './connection/check'
import { holdUpdates } from './pwa/updates'
import { openingWords } from './room/farewells'
import { guardRoom, ROOM_PATH } from './room/guard'

/** This tab's session, with the routes kept in step with it. */
export const useSession = defineStore('session', () => {
  const router = useRouter()
  const session = createSession({
    config: currentConfig,
    onTrouble(trouble) {
      const isOpen = trouble === 'not-saved' || trouble === 'restarted'
      toast(isOpen ? t(`session-${trouble}`) : openingWords(trouble), { tone: 'warning' })
    },
  })
  const { state } = session
  const handle = computed(() => (state.value.is === 'in' ? state.value.handle : null))
  /** The attempt to join someone else's room, if that is where this tab is. */
  const joining = computed(() => {
    const now = state.value
    return now.is === 'joining' && now.request ? { ...now, request: now.request } : null
  })

  /** The host is choosing a guest to move the room to. */
  const choosingHeir = ref(false)

  /** What the way in has asked of the next room that opens here. That room clears it. */
  const wish = shallowRef<{ game?: string; onePhone?: boolean }>({})

  async function agreesToLeave({ me, room }: RoomHandle): Promise<boolean> {
    if (me.value.outside) return true
    if (!me.value.hosts) {
      return confirm({
        title: t('session-leave-title'),
        body: t('session-leave-body'),
        action: t('room-leave'),
        danger: true,
      })
    }
    const instead = { label: t('moving-move'), run: () => (choosingHeir.value = true) }
    const move = room.value.helm.able.length > 0 && { body: t('session-move-body'), instead }
    return confirm({
      title: t('session-close-title'),
      body: t('session-close-body'),
      action: t('room-close'),
      danger: true,
      ...move,
    })
  }

  /** `next` is where the user was going, such as another room's link. */
  async function askToLeave(next?: string): Promise<void> {
    const asked = handle.value
    const hosted = asked?.me.value.hosts
    if (!asked || !(await agreesToLeave(asked))) return
    // To a guest's question, a device that has come to host meanwhile has not answered.
    if (handle.value !== asked || asked.me.value.hosts !== hosted) return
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
      // A game or the finale fetches its players back from the packs or the help.
      onCleanup(
        watch(
          () => entered.room.value.match?.id ?? entered.room.value.ledger.finale !== null,
          (isOn) => isOn && router.replace(ROOM_PATH),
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

  return { ...session, handle, joining, choosingHeir, wish, askToLeave }
})
