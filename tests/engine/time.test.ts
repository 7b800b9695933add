import { expect, test } from 'vitest'
import { takeSnapshot } from '../../src/engine/room/snapshot'
import { readSnapshot } from '../../src/engine/room/snapshotFormat'
import { seededRandom } from '../support/random'
import { lobby, playing } from './tally'

test('a deadline passes by itself, exactly on time', () => {
  const { world, game } = playing(undefined, { lengthMs: 1234 })
  world.run(1233)
  expect(game().log).toEqual([])
  world.run(1)
  expect(game().log).toEqual(['ended 1234'])
})

test('a pause stops the clock, and a countdown comes before it runs again', () => {
  const { world, guests, command } = playing()
  const [{ client }] = guests
  world.run(1000)
  command({ type: 'pause' })
  world.run(100_000)
  expect([client.roomTime(), client.resumesIn()]).toEqual([1000, null])
  command({ type: 'resume' })
  world.run(2000)
  expect([client.roomTime(), client.resumesIn()]).toEqual([1000, 1000])
  world.run(1500)
  expect([client.roomTime(), client.resumesIn()]).toEqual([1500, 0])
})

test('while the host sleeps nobody loses time or is dropped, and guests see that they wait', () => {
  const { world, guests, game } = playing()
  const [{ client }] = guests
  const seen: unknown[] = []
  client.on('state', ({ is }) => seen.push([is, client.roomTime()]))
  world.run(1000)
  world.sleepHost(600_000)
  expect(seen).toEqual([
    ['silent', 3500],
    ['live', 1000],
  ])
  world.run(4000)
  expect([client.roomTime(), game().log]).toEqual([2000, []])
})

test.each([-300_000, 300_000])(
  'a clock %i ms off, on a jittery link, agrees within 50 ms',
  (skew) => {
    const { world } = playing()
    const random = seededRandom(7)
    const client = world.page(
      { token: world.newToken(), name: 'Di', watch: false, code: null },
      skew,
    )
    world.connect(client, () => 50 + Math.floor(random() * 100))
    world.run(1000)
    for (let check = 0; check < 50; check++) {
      world.run(777)
      expect(Math.abs(client.roomTime() - world.host.roomTime())).toBeLessThanOrEqual(50)
    }
  },
)

test('a restored room has its code, seats, secrets and scores, and is paused', () => {
  const { world, guests, room, game } = playing()
  const [{ client }] = guests
  client.act('secret')
  client.act('tap')
  world.run(5000)
  const [{ code }, { secret }] = [room(), client.view!.game as { secret: number }]
  world.restartHost()
  world.run(60_000)
  expect(room().players.map(({ presence }) => presence)).toEqual(Array(3).fill('dropped'))
  world.connect(client)
  world.run()
  expect([room().code, game().counts.s1, room().players[0].presence]).toEqual([code, 1, 'present'])
  expect(client.view!.game).toMatchObject({ secret })
  expect([client.roomTime(), client.resumesIn()]).toEqual([5000, null])
})

test('a restored lobby is not paused', () => {
  const { world } = lobby()
  world.restartHost()
  expect(world.host.resumesIn()).toBe(0)
})

test('a saved match that cannot be read costs the match, and not the seats', () => {
  const { world, room } = playing()
  world.restartHost({
    ...takeSnapshot(world.room),
    match: { ...world.room.state.match!, state: null },
  })
  expect([room().match, room().players.length]).toEqual([null, 3])
})

test('a damaged snapshot is told from a newer one', () => {
  const snapshot = takeSnapshot(playing().world.room)
  expect(readSnapshot({ ...snapshot, members: 7 })).toBe('damaged')
  expect(readSnapshot({ ...snapshot, version: snapshot.version + 1 })).toBe('newer')
})
