import { computed, shallowRef, watch, type Ref } from 'vue'
import { appAddress } from '../device/address'
import { joinLink } from '../engine/code'
import type { Reach } from '../engine/roomView'
import type { Device } from '../moving/device'
import type { NetConfig } from '../net/config'
import { onNetworkDoubt } from '../net/doubt'
import { Listener } from '../net/listen'
import { callRoom, prepareRoute, siteConfig } from './broker'
import type { RoomHandle } from './handle'

/** How guests reach the room that this tab hosts, by its code. */
export interface Door {
  readonly joinUrl: Readonly<Ref<string>>
  /** The room was saved, and every link to it has to be made again. */
  readonly reopened: boolean
}

export interface DoorParts {
  readonly device: Pick<Device, 'answered' | 'dialled'>
  readonly handle: RoomHandle
  /** Proves the room to the broker. */
  readonly secret: string
  readonly opening: 'new' | 'reopened' | 'given'
  config(): Promise<NetConfig>
}

/** Keeps the room's code registered with the broker, until `until` aborts. */
export function openDoor(parts: DoorParts, until: AbortSignal): Door {
  const { device, handle, opening } = parts
  const code = computed(() => handle.room.value.code)
  const appUrl = shallowRef(appAddress())
  const reach = shallowRef<Reach>('trying')
  /** Guests hold this code, so the room waits for it to come free and does not draw another. */
  let codeIsKnown = opening !== 'new'
  let listener: Listener | undefined
  let calling = false

  /** Whoever has the code may be another host of this same room. */
  async function onTaken(): Promise<void> {
    codeIsKnown ||= handle.room.value.helm.standIns.length > 0
    if (!codeIsKnown) return handle.command({ type: 'recode' })
    if (calling) return
    calling = true
    const link = await callRoom(parts.config(), code.value, until)
    if (typeof link === 'string') calling = false
    else {
      link.onClose(() => (calling = false))
      device.dialled(link)
    }
  }

  const stopListening = watch(
    code,
    (code, _before, onCleanup) => {
      listener = new Listener({
        code,
        token: parts.secret,
        prepare: () => prepareRoute(parts.config()),
        onLink: (link) => device.answered(link),
        onReach(next) {
          reach.value = next
          codeIsKnown ||= next === 'online'
        },
        onTaken: () => void onTaken(),
      })
      onCleanup(() => listener?.close())
    },
    { immediate: true },
  )
  void siteConfig().then((config) => (appUrl.value = config.joinUrl ?? appUrl.value))
  // A worker that was started again has forgotten it.
  const stopTelling = watch(
    [reach, () => handle.room.value.reach],
    ([known, shown]) => known === shown || handle.command({ type: 'reach', reach: known }),
  )
  onNetworkDoubt(() => listener?.check(), until)
  for (const stop of [stopListening, stopTelling]) until.addEventListener('abort', stop)
  const joinUrl = computed(() => joinLink(appUrl.value, code.value))
  return { joinUrl, reopened: opening === 'reopened' }
}
