import { computed, shallowRef } from 'vue'

/** `insecure`: plain http. `refused`: the browser will not, as with a self-made certificate. */
export type Offline = 'preparing' | 'ready' | 'insecure' | 'refused' | 'interrupted'

export const offline = shallowRef<Offline>('preparing')

/** Set once a newer version is on the device: it moves this tab to that version. */
export const update = shallowRef<(() => Promise<void>) | null>(null)

const holds = shallowRef(0)

export const inRoom = computed(() => holds.value > 0)

/** A reload drops every link, so while this holds no update is offered or applied in this tab. */
export function holdUpdates(): () => void {
  holds.value++
  return () => void holds.value--
}
