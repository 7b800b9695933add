import type { Command } from '../../../src/engine/commands'
import { spyfall } from '../../../src/games/spyfall/rules/game'
import type { View } from '../../../src/games/spyfall/rules/shapes'
import { tally } from '../../engine/tally'
import { World } from '../../support/world'

/** A real room with a table, three guests, and Spyfall chosen. */
export function spyfallRoom({ seed = 1, settings = {} } = {}) {
  const world = new World([spyfall, tally], { seed })
  const guests: ReturnType<World['join']>[] = []
  const refusals: string[] = []
  world.host.on('refusal', (code) => refusals.push(code))
  const room = () => world.host.view!.room
  const view = () => world.host.view!.game as View

  function join(name: string) {
    guests.push(world.join(name))
    return guests.at(-1)!
  }
  function command(order: Command) {
    world.host.command(order)
    world.run()
  }
  function act(type: string, fields = {}, client = world.host) {
    const { round, votes } = view()
    client.act({ type, round: round.number, votes, vote: votes, ...fields })
    world.run()
  }
  /** Everyone who is there votes for the spy. With no majority, the clock runs out. */
  function catchSpy() {
    const { cards } = world.room.state.match!.state.circles[0].secrets
    const spy = view().round.players.find((seat) => cards[seat].spy)
    const voters = guests.filter(
      ({ client }) => client.state.is === 'live' && client.view!.game.card,
    )
    act('begin')
    act('callVote', {}, voters[0].client)
    for (const { client } of voters)
      act('vote', { for: client.view!.me.seat === spy ? null : spy }, client)
    if (view().phase.is === 'vote') act('closeVote')
    if (view().phase.is === 'questions') world.run(600_000)
  }

  for (const name of ['Ann', 'Ben', 'Cy']) join(name)
  command({ type: 'choose', game: 'spyfall', settings })
  return {
    ...{ world, guests, refusals, room, view, join, command, act, catchSpy },
    start: () => command({ type: 'start', after: room().matches }),
    end: () => command({ type: 'end', match: room().matches }),
    rows() {
      const { players, evening } = room()
      const listed = players.filter(({ id }) => id in evening)
      return Object.fromEntries(listed.map(({ id, name }) => [name, evening[id]]))
    },
  }
}
