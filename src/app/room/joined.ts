import type { Ref } from 'vue'
import type { RoomView, Viewer } from '../../engine/roomView'
import type { RoomHandle } from '../handles/roomHandle'

/** A handle that has had its first view. It keeps the latest one from then on. */
export interface JoinedHandle extends RoomHandle {
  readonly me: Readonly<Ref<Viewer>>
  readonly room: Readonly<Ref<RoomView>>
}

export function isJoined(handle: RoomHandle): handle is JoinedHandle {
  return handle.me.value !== null && handle.room.value !== null
}

export function whenJoined(handle: RoomHandle): Promise<JoinedHandle> {
  return new Promise((resolve) => {
    if (isJoined(handle)) return resolve(handle)
    const undo = handle.client.onView(() => {
      if (!isJoined(handle)) return
      undo()
      resolve(handle)
    })
  })
}
