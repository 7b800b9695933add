import { expect, test } from 'vitest'
import { match, night } from './night'

test('the finale has each award with its figure, and the longest climb', () => {
  const { play, endEvening, room, totals } = night()
  play(7, 2, 1)
  play(1, 2, 5)
  play(1, 2, 6)
  expect(room().ledger.finale).toBeNull()
  endEvening()
  expect([totals(), room().match]).toEqual([[2, 3, 4], null])
  expect(room().ledger.finale).toEqual({
    awards: [{ game: 'tally', id: 'tapper', seats: ['s1'], figure: { count: 3, sum: 9, best: 7 } }],
    comeback: { seats: ['s3'], from: 3, to: 1 },
  })
})

test('no award is given without its data, from a match that does not count, or to everyone', () => {
  for (const taps of [
    [0, 0, 0],
    [2, 2, 2],
    [3, 2, 1],
  ]) {
    const { play, endEvening, room, command } = night()
    play(...taps)
    if (taps[0] === 3) command({ type: 'weigh', of: 1, weight: 0 })
    endEvening()
    expect(room().ledger.finale).toEqual({ awards: [], comeback: null })
  }
})

test('those who are level share an award', () => {
  const { play, endEvening, room } = night()
  play(4, 4, 1)
  endEvening()
  expect(room().ledger.finale!.awards[0].seats).toEqual(['s1', 's2'])
})

test('arriving late is no comeback', () => {
  const { play, endEvening, room, guests, world } = night()
  play(3, 2, 1)
  guests.push(world.join('Di'))
  play(3, 2, 1, 4)
  endEvening()
  expect(room().ledger.finale!.comeback).toBeNull()
})

test('an award outlasts the fifty matches that are kept, and follows a seat that is handed over', () => {
  const { play, endEvening, room, guests, world, command, totals } = night()
  play(1, 2, 9)
  for (let count = 0; count < 51; count++) play(2, 1, 0)
  expect(totals()).toEqual([102, 52, 2])
  guests[2].wire.cut()
  world.run(6000)
  const spare = world.join('Cy')
  command({ type: 'start', after: room().matches })
  command({ type: 'giveSeat', seat: 's3', to: spare.id })
  endEvening()
  expect(room().ledger.finale!.awards).toMatchObject([{ seats: [spare.id], figure: { best: 9 } }])
})

test('the finale outlasts a reload, and then the host plays on or starts a new evening', () => {
  const { play, endEvening, room, world, command, start, totals, statuses, hostRefusals } = night()
  command({ type: 'lineUp', name: 'Friday', settings: [match(), match()] })
  play(3, 2, 1)
  endEvening()
  start()
  expect(hostRefusals).toEqual(['stale'])
  world.restartHost()
  const { id, finale } = room().ledger
  expect(finale).not.toBeNull()
  command({ type: 'playOn' })
  expect([room().ledger.finale, totals(), statuses()]).toEqual([
    null,
    [2, 1, 0],
    ['played', 'waiting'],
  ])

  endEvening()
  command({ type: 'newEvening' })
  const next = room().ledger.id
  command({ type: 'newEvening' })
  expect([room().evening, room().programme, room().players.length]).toEqual([{}, null, 3])
  expect([next === id, room().ledger.id]).toEqual([false, next])
})
