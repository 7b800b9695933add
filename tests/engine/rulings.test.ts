import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Command } from '../../src/engine/commands'
import { night } from './night'

function played() {
  const scene = night()
  scene.play(3, 2, 1)
  scene.play(1, 3, 2)
  scene.end()
  return scene
}

test('a match counts double or not at all, and a point is given or taken, in everyone’s sight', () => {
  const { command, totals, guests } = played()
  expect(totals()).toEqual([2, 3, 1])
  command({ type: 'weigh', of: 1, weight: 2 })
  expect(totals()).toEqual([4, 4, 1])
  command({ type: 'weigh', of: 2, weight: 0 })
  command({ type: 'givePoint', seat: 's3', points: -1 })
  expect(totals()).toEqual([4, 2, -1])
  expect(guests[2].client.view!.room.ledger).toMatchObject({
    matches: [{ weight: 2 }, { weight: 0 }],
    byHand: { s3: -1 },
    rulings: [{ is: 'weight' }, { is: 'weight' }, { is: 'point', seat: 's3', points: -1 }],
  })
})

test('any run of changes is undone to where it began, also after a reload', () => {
  const change = fc.oneof(
    fc.record({
      type: fc.constant('givePoint'),
      seat: fc.constantFrom('s1', 's2'),
      points: fc.constantFrom(1, -1),
    }),
    fc.record({
      type: fc.constant('weigh'),
      of: fc.constantFrom(1, 2),
      weight: fc.constantFrom(0, 1, 2),
    }),
  )
  const some = fc.array(change, { maxLength: 4 })
  fc.assert(
    fc.property(some, some, (first, then) => {
      const { command, totals, room, undo, world } = played()
      const { id } = room().ledger
      for (const one of [...first, { type: 'resetEvening' }, ...then]) command(one as Command)
      expect(room().ledger.id).not.toBe(id)
      world.restartHost()
      while (room().ledger.rulings.length > 0) undo()
      expect([totals(), room().ledger.id]).toEqual([[2, 3, 1], id])
    }),
    { numRuns: 30, seed: 1 },
  )
})

test('a second tap on Undo does not undo the change before', () => {
  const { command, totals, room } = played()
  command({ type: 'givePoint', seat: 's1', points: 1 })
  command({ type: 'givePoint', seat: 's2', points: 1 })
  const undo = { type: 'undoRuling', id: room().ledger.rulings[1].id } as const
  command(undo)
  command(undo)
  expect(totals()).toEqual([3, 3, 1])
})

test('undoing a reset keeps what was played since, and the row of someone who has left', () => {
  const { command, play, totals, undo, guests, world, end } = played()
  command({ type: 'resetEvening' })
  guests[2].client.command({ type: 'leave' })
  world.run()
  play(2, 1)
  end()
  expect(totals()).toEqual([1, 0, undefined])
  undo()
  expect(totals()).toEqual([3, 3, 1])
})

test('a guest can change nothing', () => {
  const { guests, world, totals } = played()
  guests[0].client.command({ type: 'givePoint', seat: 's1', points: 1 })
  guests[0].client.command({ type: 'endEvening', after: 2 })
  world.run()
  expect([guests[0].refusals, totals()]).toEqual([
    ['not-steering', 'not-steering'],
    [2, 3, 1],
  ])
})
