import { watch } from 'vue'
import { useHasSensor } from '../../device/motion'
import type { RoomHandle } from '../../session/handle'

/** Tells the room that this device has a motion sensor, and again if a new host has not heard. */
export function useSensing(handle: RoomHandle): void {
  const { room, me, connected } = handle
  const hasSensor = useHasSensor()
  const isNews = (): boolean => {
    const { seat } = me.value
    return hasSensor.value && connected.value && !!seat && !room.value.sensing.includes(seat)
  }
  watch(isNews, (news) => news && handle.command({ type: 'senses' }), { immediate: true })
}
