import type { GameManifest, NamedDemo } from '../../games/manifest'
import { loadScreens } from '../../games/manifests'
import type { RoomHandle } from '../../session/handle'
import type { OwnRoom } from '../../session/ownRoom'
import { botName } from '../lobby/botNames'

export interface DemoRoom {
  readonly table: RoomHandle
  readonly phone: RoomHandle
  /** Empty for a game with one. */
  readonly modes: readonly NamedDemo[]
  readonly mode: string
}

/** Seats the visitor as an ordinary guest, fills the other seats with bots, and starts the game. */
export async function setUpDemo(
  room: OwnRoom,
  manifest: GameManifest,
  name: string,
  mode?: string,
): Promise<DemoRoom> {
  const table = room.handle
  const [phone, bots] = await Promise.all([
    room.seatGuest(name),
    manifest.bots(),
    loadScreens(manifest),
  ])
  const modes = bots.demos ?? []
  const chosen = modes.find(({ id }) => id === mode) ?? modes[0]
  const demo = chosen ?? bots.demo
  table.command({ type: 'choose', game: manifest.id, settings: await demo.settings() })
  const names = [name]
  for (let count = 0; count < demo.bots; count++) {
    const bot = botName(names)
    names.push(bot)
    table.command({ type: 'addSeat', name: bot, kind: 'bot' })
  }
  table.command({ type: 'start', after: 0, opening: demo.opening })
  return { table, phone, modes, mode: chosen?.id ?? '' }
}
