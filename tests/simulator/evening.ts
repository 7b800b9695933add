import assert from 'node:assert/strict'
import { roomView } from '../../src/engine/room/views'
import type { Party } from './party'

/** Works the evening's table out again from the simulator's own books, one row for each person. */
export function checkEvening({ world, results, mergedInto }: Party) {
  const { match } = world.room.state
  const personOf = (seat: string): string =>
    mergedInto.has(seat) ? personOf(mergedInto.get(seat)!) : seat
  const counted = [...results]
    .filter(([id]) => id !== match?.id || match.counted)
    .map(([, result]) => result)
  // Rounds of one game in a row are one match, and the later result holds them all.
  const matches = counted.filter(({ game }, at) => !game.rounds || counted[at + 1]?.game !== game)

  const points = new Map<string, number>()
  for (const { rounds, ranked } of matches) {
    const totals = new Map<string, number>()
    for (const round of rounds) {
      const seats = Object.keys(round)
      for (const person of new Set(seats.map(personOf))) {
        const best = Math.max(
          ...seats.filter((seat) => personOf(seat) === person).map((seat) => round[seat]),
        )
        totals.set(person, (totals.get(person) ?? 0) + best)
      }
    }
    const rivals = [...new Set(ranked.map(personOf))]
    for (const [person, total] of totals) {
      const beaten = rivals.filter((rival) => totals.get(rival)! < total).length
      points.set(person, (points.get(person) ?? 0) + beaten)
    }
  }

  const { evening } = roomView(world.room, false)
  assert.ok(!Object.keys(evening).some((seat) => mergedInto.has(seat)), 'one person has two rows')
  for (const seat of new Set([...points.keys(), ...Object.keys(evening)])) {
    assert.equal(evening[seat] ?? 0, points.get(seat) ?? 0, "the evening's table does not add up")
  }
}
