// Twenty Joust phones with no screens, on real links, so that only the table has work to draw.
import { RoomClient } from '../../src/client/roomClient'
import type { JoustView } from '../../src/games/joust/rules/shapes'
import { joust } from '../../src/games/joust/rules/game'
import { dial } from '../../src/net/dial'
import { loadPeerMaker } from '../../src/net/peer'
import { drawToken } from '../../src/net/token'
import { forceOf, READING_MS } from '../joustMotion'
import { peerOptions } from './seat'

const query = new URLSearchParams(location.search)
const code = query.get('code') ?? ''
const route = { broker: { ...peerOptions, secure: false }, iceServers: [] }
const makePeer = await loadPeerMaker()
const clients: RoomClient[] = []

for (let index = 0; index < Number(query.get('players')); index++) {
  const link = await dial({ route, code, makePeer, signal: new AbortController().signal })
  if (typeof link === 'string') throw new Error(`A phone could not join: ${link}`)
  const name = `Jouster number ${index + 1}`
  const client = new RoomClient({
    token: drawToken(),
    name,
    watch: false,
    code,
    games: { joust: joust.version },
  })
  client.adopt(link)
  clients.push(client)
}

setInterval(() => {
  for (const [index, client] of clients.entries()) {
    const view = client.view?.game as JoustView | null
    const at = client.roomTime()
    if (view?.phase === 'play') client.stream({ type: 'move', at, force: forceOf(index, at) })
    if (view?.phase !== 'ready') continue
    const { status } = view.entrants.find(({ seat }) => seat === client.view?.me.seat) ?? {}
    // One by one, as people do, and slowly enough for the scoreboard to stay up a while.
    if (status === 'waiting' && Math.random() < 0.05)
      client.act({ type: 'ready', round: view.round })
  }
}, READING_MS)
