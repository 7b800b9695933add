// The same turn in boardgame.io: one move, and a secret for each player that only they are sent.
import { P2P } from '@boardgame.io/p2p'
import { Client } from 'boardgame.io/client'
import { ActivePlayers, PlayerView } from 'boardgame.io/core'
import { drawTable, peerOptions, seat, SEATS } from '../pages/seat'

const game = {
  name: 'turns',
  setup: ({ ctx }) => ({
    turn: 'Ready',
    players: Object.fromEntries(ctx.playOrder.map((id) => [id, { role: `Role ${id}` }])),
  }),
  playerView: PlayerView.STRIP_SECRETS,
  turn: { activePlayers: ActivePlayers.ALL },
  // Parlour keeps no history either, and without this each move would grow the state.
  disableUndo: true,
  moves: {
    ask: {
      move({ G, playerID }, to) {
        G.turn = `${playerID} is asking ${to}`
      },
      client: false,
    },
  },
}

const client = Client({
  game,
  numPlayers: SEATS,
  matchID: 'bench',
  playerID: String(seat),
  debug: false,
  multiplayer: P2P({ isHost: seat === 0, peerOptions }),
})
const show = drawTable((to) => client.moves.ask(to))
client.subscribe((state) => state && show(state.G.turn))
client.start()
