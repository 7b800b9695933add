import { computed, provide, ref, watch, type Ref } from 'vue'
import type { RoomView } from '../../engine/roomView'
import { IN_PROGRAMME } from '../../games/kit/ui/programme'

/** Long enough for a result to be revealed and read. */
const RESULT_MS = 8000

/** Whether the totals are shown in place of a result. In a programme they follow it by themselves. */
export function useInterval(room: Readonly<Ref<RoomView>>): Ref<boolean> {
  const shown = ref(false)
  const ended = computed(() => {
    const { programme, match } = room.value
    return programme && match?.finished ? match.id : null
  })
  let timer: ReturnType<typeof setTimeout> | undefined

  function showTotals(): void {
    clearTimeout(timer)
    shown.value = true
  }

  watch(
    ended,
    (id, _before, onCleanup) => {
      shown.value = false
      if (id !== null) timer = setTimeout(showTotals, RESULT_MS)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
  provide(
    IN_PROGRAMME,
    computed(() => {
      const { programme } = room.value
      const rounds = programme?.items.find(({ status }) => status === 'playing')?.rounds ?? null
      return programme && { isOver: ended.value !== null, rounds, showTotals }
    }),
  )
  return shown
}
