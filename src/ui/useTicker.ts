import { onScopeDispose, type Ref, shallowRef, watchEffect } from 'vue'

/**
 * Follows something that is not reactive, such as the room's time. Only a changed reading redraws,
 * so read the coarsest thing that will do: the clock's text, not its milliseconds.
 */
export function useTicker<Value>(
  read: () => Value,
  everyMs: number | 'frame',
): Readonly<Ref<Value>> {
  const reading = shallowRef(read())
  const update = (): void => void (reading.value = read())
  // Whatever is reactive in the reading, such as a deadline, shows at once.
  watchEffect(update)

  if (everyMs === 'frame') {
    let frame = requestAnimationFrame(function draw() {
      frame = requestAnimationFrame(draw)
      update()
    })
    onScopeDispose(() => cancelAnimationFrame(frame))
  } else {
    const timer = setInterval(update, everyMs)
    onScopeDispose(() => clearInterval(timer))
  }
  return reading
}
