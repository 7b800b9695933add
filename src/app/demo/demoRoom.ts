import type { GameManifest } from '../../games/manifest'
import { loadScreens } from '../../games/manifests'
import type { RoomHandle } from '../../session/handle'
import type { OwnRoom } from '../../session/ownRoom'
import { botName } from '../lobby/botNames'

export interface DemoRoom {
  readonly table: RoomHandle
  readonly phone: RoomHandle
}

/** Seats the visitor as an ordinary guest, fills the other seats with bots, and starts the game. */
export async function setUpDemo(
  room: OwnRoom,
  manifest: GameManifest,
  name: string,
): Promise<DemoRoom> {
  const table = room.handle
  const [phone, { demo }] = await Promise.all([
    room.seatGuest(name),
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
