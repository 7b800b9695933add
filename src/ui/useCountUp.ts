import { onScopeDispose, type Ref, shallowRef, watch } from 'vue'

const COUNT_MS = 600

/** Follows a number in a short run from the last one, or from zero, and ends on it exactly. */
export function useCountUp(target: () => number): Readonly<Ref<number>> {
  const shown = shallowRef(0)
  let frame = 0

  function run(to: number): void {
    cancelAnimationFrame(frame)
    const from = shown.value
    const startedAt = performance.now()
    const draw = (): void => {
      const left = 1 - (performance.now() - startedAt) / COUNT_MS
      shown.value = left > 0 ? Math.round(to - (to - from) * left * left) : to
      if (shown.value !== to) frame = requestAnimationFrame(draw)
    }
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) shown.value = to
    else draw()
  }

  watch(target, run, { immediate: true })
  onScopeDispose(() => cancelAnimationFrame(frame))
  return shown
}
