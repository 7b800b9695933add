import { defineStore } from 'pinia'
import { ref } from 'vue'
import { openHostedRoom } from '../../host/hostedRoom'
import { toast } from '../../ui/toast'
import { startHostNet } from '../connection/hostNet'
import { createRoomHandle } from '../handles/roomHandle'
import { whenJoined } from '../room/joined'
import { useRoom } from '../room/store'
import { hostedNet } from './hostedNet'
import { openingTrouble } from './troubles'
import { askWhoPlays } from './whoPlays'

type Opening = Parameters<typeof openHostedRoom>[0]

const SAVE_TROUBLE = 'This device could not save the room. Play goes on, but do not reload.'

/** Opens the room that this tab hosts. Each call gives why it failed, or null. */
export const useHosting = defineStore('hosting', () => {
  const room = useRoom()
  const opening = ref(false)

  async function host(how: Opening): Promise<void> {
    const hosted = await openHostedRoom(how)
    const client = hosted.connect('host')
    const handle = await whenJoined(
      createRoomHandle(client, {
        connectSeat: (seat) => hosted.connect(seat),
        askWhoPlays: () => askWhoPlays(client.view?.room.players ?? []),
      }),
    )
    const net = startHostNet(hosted, client, { restored: 'restore' in how })
    let warned = false
    hosted.onSaveTrouble(() => {
      if (!warned) toast(SAVE_TROUBLE, { tone: 'warning' })
      warned = true
    })
    room.hold(handle, {
      windUp: () => hosted.stop(),
      onExit() {
        hostedNet.value = null
        net.close()
        void hosted.stop()
      },
    })
    hostedNet.value = net
  }

  async function attempt(how: Opening): Promise<string | null> {
    if (opening.value || hostedNet.value) return null
    opening.value = true
    try {
      await host(how)
      return null
    } catch (error) {
      return openingTrouble(error)
    } finally {
      opening.value = false
    }
  }

  return {
    opening,
    /** With no name, this device is the table. */
    open: (hostName: string | null) => attempt({ hostName, saved: true }),
    reopen: () => attempt({ restore: true }),
  }
})
