import { expect, test } from 'vitest'
import { lobby, playing, tally } from './tally'

test('a double tap on Start deals once', () => {
  const { world, room } = lobby()
  world.host.command({ type: 'start', after: 0 })
  world.host.command({ type: 'start', after: 0 })
  world.run()
  expect(room().matches).toBe(1)
})

test('a guest cannot command the room', () => {
  const { world, guests, room } = lobby()
  const before = room()
  guests[0].client.command({ type: 'start', after: 0 })
  guests[0].client.command({ type: 'remove', id: guests[1].id })
  guests[0].client.command({ type: 'sitOut', out: true, seat: guests[1].id })
  world.run()
  expect(guests[0].refusals).toEqual(['not-steering', 'not-steering', 'not-steering'])
  expect(room()).toBe(before)
})

test('settings that the game refuses change nothing, and guests see only the setup', () => {
  const { guests, command, hostRefusals } = lobby(undefined, { lengthMs: 5, filler: 'private' })
  command({ type: 'choose', game: 'tally', settings: { lengthMs: 0 } })
  command({ type: 'choose', game: 'chess', settings: {} })
  expect(hostRefusals).toEqual(['bad-settings', 'unknown-game'])
  expect(guests[0].client.view!.room.setup).toEqual({ lengthMs: 5 })
  expect(guests[0].wire.fromHost.join()).not.toContain('private')
})

test('those who sit out, are left out or are one too many are not dealt in', () => {
  const { world, guests, start, game } = lobby(['A', 'B', 'C', 'D', 'E', 'F', 'G'])
  guests[0].client.command({ type: 'sitOut', out: true })
  world.run()
  start([guests[1].id])
  expect(Object.keys(game().counts)).toEqual(['s3', 's4', 's5', 's6'])
})

test('too few players cannot start, and a seat on the host device counts only where it may', () => {
  const { command, start, hostRefusals, room } = lobby(['Ada'])
  command({ type: 'addSeat', name: 'Ben', kind: 'local' })
  start()
  expect([hostRefusals, room().match]).toEqual([['too-few-players'], null])
})

test('bots do not follow the room to another game', () => {
  const { command, room } = lobby(['Ada'], {}, [tally, { ...tally, id: 'other' }])
  command({ type: 'addSeat', name: 'Bot', kind: 'bot' })
  command({ type: 'choose', game: 'tally', settings: {} })
  expect(room().players).toHaveLength(2)
  command({ type: 'choose', game: 'other', settings: {} })
  expect(room().players).toHaveLength(1)
})

test('actions at the same instant all count, and one for an earlier match does not', () => {
  const { world, guests, game, start } = playing()
  for (const { client } of guests) client.act('tap')
  world.run()
  expect(game().counts).toEqual({ s1: 1, s2: 1, s3: 1 })
  start()
  guests[0].client.act('tap', 1)
  world.run()
  expect([game().counts.s1, guests[0].refusals]).toEqual([0, ['stale']])
})

test.each([
  ['refuse', 'no'],
  ['throw', 'game-error'],
  ['dance', 'bad-action'],
])('the action %s is refused as %s, with no cue, and the room runs on', (action, code) => {
  const { world, guests, game } = playing()
  guests[0].client.act(action)
  guests[0].client.act('tap')
  world.run()
  expect([guests[0].refusals, guests[0].cues, game().counts.s1]).toEqual([[code], [], 1])
})

test('a view that throws leaves the last good one, and the host can end the game', () => {
  const { world, guests, game, command, room } = playing()
  const before = game()
  guests[0].client.act('break-view')
  world.run()
  expect(game()).toBe(before)
  expect(world.faults).not.toEqual([])
  command({ type: 'end', match: 1 })
  expect(room().match).toBeNull()
})

test.each([
  ['throws', () => JSON.parse('')],
  ['never moves on', (state) => ({ ...state })],
])('a deadline that %s is reported once, and does not hang the room', (_, advance) => {
  const { world, guests } = playing(undefined, { lengthMs: 100 }, [{ ...tally, advance }])
  world.run(10_000)
  expect([world.faults.length, guests[0].client.state.is]).toEqual([1, 'live'])
})

test('a finished match gives a point for each player beaten, once, and an unfinished one none', () => {
  const { world, guests, room, start, command } = playing(['A', 'B', 'C', 'D'])
  for (const index of [0, 0, 1, 2]) guests[index].client.act('tap')
  world.run(60_000)
  const evening = { s1: 3, s2: 1, s3: 1, s4: 0 }
  expect(room().evening).toEqual(evening)
  start()
  guests[3].client.act('tap')
  command({ type: 'end', match: 2 })
  expect(room().evening).toEqual(evening)
  command({ type: 'resetEvening' })
  expect(room().evening).toEqual({})
})
