import { expect, test } from 'vitest'
import { PROTOCOL_VERSION } from '../../src/engine/protocol'
import { hasNewerGame, restoreRoom, takeSnapshot } from '../../src/engine/room/snapshot'
import { contentOf } from '../../src/engine/room/state'
import { manifests } from '../../src/games/manifests'
import { games } from '../../src/host/games'
import { seededRandom } from '../support/random'
import { lobby, playing, tally } from './tally'

test('each game’s manifest agrees with its rules', () => {
  const facts = ({ id, version, players, seats }) => [id, version, players, seats?.local]
  expect(manifests.map(facts)).toEqual(games.map(facts))
})

test.each([{}, { tally: 0 }, { tally: 2 }])(
  'a guest with the games %j keeps its seat, is not dealt in, and plays once it has updated',
  (known) => {
    const { world, start, room, game } = lobby()
    const di = world.join('Di', { games: known })
    start()
    expect(room().players[3]).toMatchObject({ presence: 'present', outdated: true })
    expect(Object.keys(game().counts)).not.toContain(di.id)
    world.join('Di', { token: di.token })
    start()
    expect(Object.keys(game().counts)).toContain(di.id)
  },
)

test('a guest is outdated only for the game that it lacks', () => {
  const { world, command, room } = lobby([], {}, [tally, { ...tally, id: 'other' }])
  world.join('Di', { games: { tally: 1 } })
  const outdated = ['other', 'tally'].map((game) => {
    command({ type: 'choose', game, settings: {} })
    return room().players[0].outdated
  })
  expect(outdated).toEqual([true, false])
})

test('a phone on the protocol before this one is told to update', () => {
  const { world } = lobby()
  const wire = world.wire()
  const hello = {
    t: 'hello',
    protocol: PROTOCOL_VERSION - 1,
    token: 'a'.repeat(32),
    page: 'p',
    name: 'Di',
  }
  wire.link.send(JSON.stringify(hello))
  world.run()
  expect(wire.news).toEqual([{ t: 'bye', reason: 'guest-outdated' }])
})

test('a saved game is migrated by its own version, once', () => {
  const next = {
    ...tally,
    version: 2,
    migrate: ({ settings, state }, from) => ({
      settings: { ...settings, lengthMs: settings.lengthMs + from },
      state: { ...state, log: [...state.log, 'migrated'] },
    }),
  }
  const environment = {
    games: [next],
    random: seededRandom(1),
    onFault: (error) => expect.unreachable(error),
  }
  let { room } = playing(undefined, { lengthMs: 500 }).world
  for (let reopened = 0; reopened < 2; reopened++) {
    room = restoreRoom(environment, takeSnapshot(room), contentOf(room))
    expect(room.state.choice!.settings).toMatchObject({ lengthMs: 501 })
    expect(room.state.match!.state.log.filter((line) => line === 'migrated')).toHaveLength(1)
  }
  expect([
    hasNewerGame([tally], takeSnapshot(room)),
    hasNewerGame([next], takeSnapshot(room)),
  ]).toEqual([true, false])
})
