import { computed, onScopeDispose, type Ref, shallowRef } from 'vue'

const ITEMS_PER_FRAME = 3

/**
 * Counts the frames that have been drawn, up to `last()`, and is Infinity from then on. Each step
 * is a task of its own, so that making a part of a screen and laying it out never add up.
 */
export function useFrameCount(last: () => number): Readonly<Ref<number>> {
  const count = shallowRef(0)
  let frame = 0
  let timer: ReturnType<typeof setTimeout> | undefined

  function awaitFrame(): void {
    frame = requestAnimationFrame(() => (timer = setTimeout(step)))
  }

  function step(): void {
    count.value = count.value + 1 < last() ? count.value + 1 : Infinity
    if (count.value < Infinity) awaitFrame()
  }

  awaitFrame()
  onScopeDispose(() => {
    cancelAnimationFrame(frame)
    clearTimeout(timer)
  })
  return count
}

/** Lets a long list appear over several frames, so that a slow tablet never stalls on it. */
export function useGradually<Item>(items: () => readonly Item[]): Readonly<Ref<readonly Item[]>> {
  const frames = useFrameCount(() => items().length / ITEMS_PER_FRAME)
  // The first item is the costliest, since its fonts are new.
  return computed(() => items().slice(0, 1 + frames.value * ITEMS_PER_FRAME))
}
