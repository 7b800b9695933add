import { computed, onScopeDispose, type Ref, shallowRef } from 'vue'

const ITEMS_PER_FRAME = 3

/** Lets a long list appear over several frames, so that a slow tablet never stalls on it. */
export function useGradually<Item>(items: () => readonly Item[]): Readonly<Ref<readonly Item[]>> {
  const count = shallowRef(ITEMS_PER_FRAME)
  let frame = requestAnimationFrame(function grow() {
    count.value += ITEMS_PER_FRAME
    if (count.value < items().length) frame = requestAnimationFrame(grow)
    else count.value = Infinity
  })
  onScopeDispose(() => cancelAnimationFrame(frame))
  return computed(() => items().slice(0, count.value))
}
