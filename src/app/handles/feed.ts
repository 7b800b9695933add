import { computed, nextTick, onScopeDispose, shallowRef, type Ref, type ShallowRef } from 'vue'
import { Listeners } from '../../client/listeners'
import type { ClientState, RoomClient } from '../../client/roomClient'
import type { RoomView, View, Viewer } from '../../engine/roomView'
import type { Undo } from '../../net/link'

const CLOCK_ERROR_MS = 250

/** A client's latest view as refs, each of which changes only when its own part does. */
export interface Feed {
  readonly client: RoomClient
  readonly me: ShallowRef<Viewer | null>
  readonly room: ShallowRef<RoomView | null>
  readonly state: ShallowRef<ClientState>
  readonly paused: Readonly<Ref<boolean>>
  /** Cues come after the view that they belong to has been drawn. */
  onCue(listener: (cue: unknown) => void): Undo
}

/** Follows a client until the current effect scope ends. */
export function useFeed(client: RoomClient, onView: (view: View) => void): Feed {
  const me = shallowRef(client.view?.me ?? null)
  const room = shallowRef(client.view?.room ?? null)
  const state = shallowRef(client.state)
  const stopped = shallowRef(false)
  const cues = new Listeners<unknown>()
  let resumeTimer: ReturnType<typeof setTimeout> | undefined

  function followClock(): void {
    clearTimeout(resumeTimer)
    const wait = client.resumesIn()
    // With no countdown, a wait can only be the small error in this device's idea of host time.
    stopped.value = wait === null || wait > CLOCK_ERROR_MS
    if (wait !== null && stopped.value) resumeTimer = setTimeout(followClock, wait)
  }

  const undo = [
    client.onView((view) => {
      const clock = room.value?.clock
      me.value = view.me
      room.value = view.room
      if (view.room.clock !== clock) followClock()
      onView(view)
    }),
    client.onState((next) => {
      state.value = next
      followClock()
    }),
    client.onCue((cue) => void nextTick(() => cues.emit(cue))),
    () => clearTimeout(resumeTimer),
  ]
  onScopeDispose(() => undo.forEach((one) => one()))
  followClock()

  const paused = computed(() => stopped.value || state.value.is !== 'live')
  return { client, me, room, state, paused, onCue: cues.add }
}
