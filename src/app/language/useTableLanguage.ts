import { watch } from 'vue'
import { deviceLanguage } from '../../language/choice'
import type { RoomHandle } from '../../session/handle'

/** While this device is the one that announces, keeps the room told of its language. */
export function useTableLanguage(handle: RoomHandle): void {
  const { room, me, connected } = handle
  function untold(): string | null {
    const { tag } = deviceLanguage.value
    return me.value.announces && connected.value && room.value.tableLanguage !== tag ? tag : null
  }
  watch(untold, (language) => language && handle.command({ type: 'tableLanguage', language }), {
    immediate: true,
  })
}
