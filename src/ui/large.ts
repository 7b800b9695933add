import { computed, shallowRef, watch, watchSyncEffect } from 'vue'

const wishes = shallowRef(0)

/** All text is half as large again: on this device, or for whoever holds it now. */
export const isLarge = computed(() => wishes.value > 0)

watchSyncEffect(() => document.documentElement.toggleAttribute('data-large', isLarge.value))

/** Asks for large text while `wanted` holds, for as long as the calling scope lives. */
export function useLarge(wanted: () => boolean): void {
  watch(
    wanted,
    (on, _before, onCleanup) => {
      if (!on) return
      wishes.value++
      onCleanup(() => wishes.value--)
    },
    { immediate: true },
  )
}
