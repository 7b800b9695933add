import { getDotPath, safeParse } from 'valibot'
import { ref, shallowRef, watch, type Ref } from 'vue'
import type { Shape } from '../../engine/shapes'

export interface Checked {
  /** The latest value that fitted, and undefined until one has. */
  readonly fitting: Readonly<Ref<unknown>>
  readonly hasFitted: Readonly<Ref<boolean>>
  /** The latest value did not fit. */
  readonly misfit: Readonly<Ref<boolean>>
}

/** Follows what the host sends, and lets through only what has the shape. */
export function useChecked(sent: Readonly<Ref<unknown>>, shape: Shape<unknown>): Checked {
  const fitting = shallowRef<unknown>()
  const hasFitted = ref(false)
  const misfit = ref(false)

  function check(value: unknown): void {
    const { issues } = safeParse(shape, value)
    if (!issues) {
      fitting.value = value
      hasFitted.value = true
    } else if (!misfit.value) {
      console.error(`What the host sent is malformed at ${getDotPath(issues[0]) ?? 'its root'}`)
    }
    misfit.value = issues !== undefined
  }

  watch(sent, check, { immediate: true, flush: 'sync' })
  return { fitting, hasFitted, misfit }
}
