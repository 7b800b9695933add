import { expect, test } from 'vitest'
import { joust } from '../../../src/games/joust/rules/game'
import { rolePower } from '../../../src/games/joust/ui/roleWords'
import { startMatch, TABLE } from '../../support/rules'
import { World } from '../../support/world'
import { arena, justRoles } from './arena'

const SEATS = ['s1', 's2', 's3']
const roles = (settings: object, seed = 1) =>
  startMatch(joust, { players: 3, seed, settings: { gameMode: 'roles', ...settings } })

test('a watcher holds no role, and nobody is told to hunt them', () => {
  for (let seed = 0; seed < 20; seed++) {
    const match = roles(justRoles('beast', 'beastHunter'), seed)
    match.act('s1', { type: 'watch', round: 1 })
    const [watcher, ...players] = SEATS.map((seat) => match.view(seat).role)
    expect([watcher, players.map(({ id }) => id).sort()]).toEqual([null, ['beast', 'beastHunter']])
    expect(players.map(({ mark }) => mark)).not.toContain('s1')
  }
})

test('in one-shot no card promises toughness', () => {
  for (let seed = 0; seed < 20; seed++) {
    const match = roles({ sensitivity: 'one-shot' }, seed)
    for (const { role } of SEATS.map((seat) => match.view(seat))) {
      expect(rolePower(role.id)).not.toMatch(/tough|less damage|half damage/)
    }
  }
})

test.each([
  justRoles('beastHunter'),
  {
    ...justRoles('ironclad', 'berserker', 'beast', 'beastHunter', 'troll', 'siblings', 'masochist'),
    sensitivity: 'one-shot',
  },
])('a deck with nothing to deal does not start: %j', (settings) =>
  expect(() => roles(settings)).toThrow('no-roles'),
)

test('two seats that both know a role become one only with a new deal, even in mid-round', () => {
  const game = arena({ gameMode: 'roles', players: 3 })
  game.run(1000)
  expect(SEATS.map((seat) => joust.knowsSecret!(game.match.state, seat))).toEqual([
    true,
    true,
    true,
  ])
  game.match.merge('s1', 's3')
  expect(game.match.view(TABLE)).toMatchObject({
    round: 1,
    entrants: [{ status: 'waiting' }, { status: 'waiting' }],
  })
})

test('two seats that become one have one row, and nobody scores for beating the dead phone', () => {
  const game = arena({ gameMode: 'classic', players: 3 })
  game.finish({ s2: 17, s3: 17 })
  game.begin()
  game.match.merge('s1', 's3')
  game.finish({ s3: 17 })
  expect(game.match.state.totalPoints).toEqual({ s2: 1, s3: 2 })
})

test('a room that is reopened does not begin with the first two phones that are back', () => {
  const world = new World([joust])
  const guests = ['Ann', 'Ben', 'Cy'].map((name) => world.join(name))
  world.host.command({ type: 'choose', game: 'joust', settings: {} })
  world.host.command({ type: 'start', after: 0 })
  world.run()
  for (const { client } of guests.slice(0, 2)) client.act({ type: 'ready', round: 1 })
  world.run()
  world.restartHost()
  for (const { client } of guests) {
    world.connect(client)
    world.run(1000)
  }
  world.host.command({ type: 'resume', match: 1 })
  world.run(5000)
  expect(world.host.view!.game).toMatchObject({ phase: 'ready' })
})
