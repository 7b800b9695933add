import { expect, test } from 'vitest'
import { HOLD_TAP_MS, SILENT_AFTER_MS } from '../../src/engine/limits'
import { playing } from '../engine/tally'

function scene() {
  const room = playing()
  const [ada] = room.guests
  let waiting = false
  ada.client.on('waiting', (now) => (waiting = now))
  function redial() {
    room.world.connect(ada.client)
    room.world.run()
  }
  return { ...room, ada, redial, seen: () => [room.game().counts.s1, waiting, ada.refusals] }
}

test('a tap made while cut off waits, and is sent once when the link heals', () => {
  const { world, ada, seen } = scene()
  ada.wire.stall()
  world.run(SILENT_AFTER_MS)
  ada.client.act('tap')
  world.run(1000)
  expect(seen()).toEqual([0, true, []])
  ada.wire.heal()
  world.run(HOLD_TAP_MS * 2)
  expect(seen()).toEqual([1, false, []])
})

test('a tap that went into a link that had died unnoticed is sent on the next', () => {
  const { world, ada, redial, seen } = scene()
  ada.wire.cut()
  ada.client.act('tap')
  world.run(SILENT_AFTER_MS)
  expect(seen()).toEqual([0, true, []])
  redial()
  expect(seen()).toEqual([1, false, []])
})

test('a tap that the host read is not sent again, though its answer was lost', () => {
  const { world, ada, redial, seen } = scene()
  world.onRead = () => ada.wire.cut()
  ada.client.act('tap')
  world.run(SILENT_AFTER_MS)
  redial()
  expect(seen()).toEqual([1, false, []])
})

test('a tap that is held up on the old link counts once, with its copy on the new one', () => {
  const { world, ada, redial, seen } = scene()
  ada.wire.stall()
  ada.client.act('tap')
  redial()
  ada.wire.heal()
  world.run(1000)
  expect(seen()).toEqual([1, false, []])
})

test('tapping again while nothing happens counts once, and other taps keep their order', () => {
  const { world, ada, redial, seen, room } = scene()
  ada.wire.close()
  world.run()
  for (let tap = 0; tap < 3; tap++) ada.client.act('tap')
  for (const name of ['Bea', 'Cleo']) ada.client.command({ type: 'rename', name })
  redial()
  expect([...seen(), room().players[0].name]).toEqual([1, false, [], 'Cleo'])
})

test('after 10 s a tap is given up, its player is told, and it is never sent', () => {
  const { world, ada, redial, seen } = scene()
  ada.wire.close()
  world.run()
  ada.client.act('tap')
  world.run(HOLD_TAP_MS - 1)
  expect(seen()).toEqual([0, true, []])
  world.run(1)
  redial()
  expect(seen()).toEqual([0, false, ['unanswered']])
})

test('a held tap or pause does not land in the next match', () => {
  const { world, ada, redial, seen, start, command, room } = scene()
  command({ type: 'giveRemote', to: ada.id })
  ada.wire.close()
  world.run()
  ada.client.act('tap')
  ada.client.command({ type: 'pause', match: 1 })
  start()
  redial()
  expect(seen()).toEqual([0, false, ['stale', 'stale']])
  expect(room().clock.shift).not.toBeNull()
})

test('a host that has restarted is not sent a tap that it may have saved already', () => {
  const { world, ada, redial, seen } = scene()
  world.onRead = () => ada.wire.cut()
  ada.client.act('tap')
  world.run()
  world.restartHost()
  redial()
  expect(seen()).toEqual([1, false, ['unanswered']])
})

test('nor is it sent that tap when its first answer was lost', () => {
  const { world, ada, redial, seen } = scene()
  world.onRead = () => ada.wire.cut()
  ada.client.act('tap')
  world.run()
  world.restartHost()
  const lost = world.connect(ada.client)
  world.onRead = () => lost.cut()
  world.run()
  redial()
  expect(seen()).toEqual([1, false, ['unanswered']])
})

test('a held Resume does not end a later pause', () => {
  const { world, ada, redial, room } = scene()
  world.host.command({ type: 'giveRemote', to: ada.id })
  world.host.command({ type: 'pause' })
  world.run()
  ada.wire.close()
  world.run()
  ada.client.command({ type: 'resume', pausedAt: room().clock.floor })
  world.host.command({ type: 'resume' })
  world.run(5000)
  world.host.command({ type: 'pause' })
  redial()
  expect([room().clock.shift, ada.refusals]).toEqual([null, ['stale']])
})

test('a stream is never held', () => {
  const { world, ada, redial, seen } = scene()
  ada.wire.close()
  world.run()
  expect(ada.client.stream('stream')).toBe(false)
  redial()
  world.run(1000)
  expect(seen()).toEqual([0, false, []])
})
