import { computed, ref, shallowRef, type Ref } from 'vue'
import type { RoomClient } from '../../client/roomClient'
import { joinLink } from '../../engine/code'
import type { HostedRoom } from '../../host/hostedRoom'
import type { PeerLink } from '../../net/channelLink'
import { makeDirectEnd } from '../../net/direct'
import { isFarewell } from '../../net/farewell'
import { HostPairer, type HostStep } from '../../net/hostPairer'
import { HostSpares } from '../../net/hostSpares'
import { Listener, type Reach } from '../../net/listen'
import { prepareRoute, siteConfig } from './route'

export interface HostNet {
  readonly joinUrl: Readonly<Ref<string>>
  /** Whether guests can join by code. Pairing works either way. */
  readonly reach: Readonly<Ref<Reach>>
  readonly pairing: {
    /** It outlives the pairing screen, so a copied answer still works once that is closed. */
    readonly pairer: Pick<HostPairer, 'read' | 'next' | 'waitFor'>
    readonly step: Readonly<Ref<HostStep>>
    readonly count: Readonly<Ref<number>>
  }
  close(): void
}

/** Opens a room to guests, by every kind of link. `client` is the host's own. */
export function startHostNet(
  room: HostedRoom,
  client: RoomClient,
  { restored }: { restored: boolean },
): HostNet {
  const code = ref('')
  const appUrl = ref(location.href)
  const reach = ref<Reach>('trying')
  const step = shallowRef<HostStep>({ is: 'scanning' })
  const count = ref(0)
  let listener: Listener | null = null
  /** Guests hold this code, so the room waits for it to come free and does not draw another. */
  let codeIsKnown = restored

  const parts = { makeEnd: makeDirectEnd, roomCode: () => code.value }
  const spares = new HostSpares({ ...parts, isFarewell, onLink: admit })
  const pairer = new HostPairer({
    ...parts,
    onStep: (next) => (step.value = next),
    onLink(link) {
      admit(link)
      count.value++
    },
  })

  function admit(link: PeerLink): void {
    spares.serve(link)
    room.admit(link)
  }

  function followCode(): void {
    const current = client.view?.room.code
    if (!current || current === code.value) return
    code.value = current
    listener?.close()
    listener = new Listener({
      code: current,
      token: room.secret,
      prepare: () => prepareRoute(),
      onLink: admit,
      onReach(next) {
        reach.value = next
        codeIsKnown ||= next === 'online'
      },
      onTaken: () => codeIsKnown || client.command({ type: 'recode' }),
    })
  }

  const hurry = (): void => listener?.hurry()
  const stopFollowing = client.onView(followCode)
  followCode()
  void siteConfig().then((config) => (appUrl.value = config.joinUrl ?? appUrl.value))
  addEventListener('online', hurry)
  document.addEventListener('visibilitychange', hurry)

  return {
    joinUrl: computed(() => joinLink(appUrl.value, code.value)),
    reach,
    pairing: { pairer, step, count },
    close() {
      stopFollowing()
      removeEventListener('online', hurry)
      document.removeEventListener('visibilitychange', hurry)
      listener?.close()
      pairer.close()
      spares.close()
    },
  }
}
