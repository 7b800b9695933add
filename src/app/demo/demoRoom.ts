import { RoomClient } from '../../client/roomClient'
import type { GameManifest } from '../../games/manifest'
import { loopbackPair } from '../../net/loopback'
import { drawToken } from '../../net/token'
import { createRoomHandle } from '../handles/roomHandle'
import type { PrivateRoom } from '../hosting/privateRoom'
import { botName } from '../lobby/botNames'
import { whenJoined, type JoinedHandle } from '../room/joined'
import { loadScreens } from '../room/screens'

export interface DemoRoom {
  readonly table: JoinedHandle
  readonly phone: JoinedHandle
}

/** Seats the visitor as an ordinary guest, fills the other seats with bots, and starts the game. */
export async function setUpDemo(
  room: PrivateRoom,
  manifest: GameManifest,
  name: string,
): Promise<DemoRoom> {
  const table = room.host
  const [phone, { demo }] = await Promise.all([
    seatVisitor(room, name),
    manifest.bots(),
    loadScreens(manifest),
  ])
  table.command({ type: 'choose', game: manifest.id, settings: await demo.settings() })
  const names = [name]
  for (let count = 0; count < demo.bots; count++) {
    const bot = botName(names)
    names.push(bot)
    table.command({ type: 'addSeat', name: bot, kind: 'bot' })
  }
  table.command({ type: 'start', after: 0 })
  return { table, phone }
}

function seatVisitor({ hosted, own }: PrivateRoom, name: string): Promise<JoinedHandle> {
  const client = new RoomClient({ token: drawToken(), name, watch: false, code: null })
  const phone = createRoomHandle(client)

  function link(): void {
    const [near, far] = loopbackPair()
    hosted.admit(far)
    client.adopt(near)
  }

  // The room closes the link of any guest who is silent for long, as a frozen tab is.
  client.onState(({ is }) => is === 'unlinked' && link())
  own(() => {
    phone.dispose()
    client.close()
  })
  link()
  return whenJoined(phone)
}
