import { expect, test } from 'vitest'
import { typing } from '../../../src/games/typing/rules/game'
import { MODE_IDS } from '../../../src/games/typing/rules/settings'
import { mayBeRecord } from '../../../src/games/typing/ui/records/record'
import { makePlayer } from '../../support/rules'
import { ownList, startRace } from './race'

const players = [makePlayer(1, { easier: true }), makePlayer(2)]
const longest = (words: readonly string[]) => Math.max(...words.map(({ length }) => length))

test.each(MODE_IDS)(
  'in %s an easier seat has short words only, and the rest have theirs',
  (mode) => {
    const race = startRace(mode, { players })
    if (mode === 'countdown' || mode === 'rhythm') race.remove(150)
    expect(longest(race.own().course.words)).toBeLessThanOrEqual(4)
    expect(race.own('s2').course.words).toEqual(startRace(mode).own().course.words)
  },
)

test('a list with too few short words gives its shortest', () => {
  const entries = ['cat', 'horse', 'sheep', 'donkey', 'rabbit', 'elephant', 'crocodile']
  const race = startRace('classic', { players, more: ownList(entries) })
  expect([...new Set(race.own().course.words)].sort()).toEqual(entries.slice(0, 5).sort())
})

test.each(['classic', 'sentence'] as const)('in %s, whoever finishes first wins', (mode) => {
  for (const order of [
    ['s1', 's2'],
    ['s2', 's1'],
  ]) {
    const race = startRace(mode, { players })
    for (const seat of order) {
      race.tick(5000)
      for (const word of race.left(seat)) race.send(`${word} `, seat)
    }
    expect(typing.standings(race.state)).toEqual(order.map((seat) => [seat]))
  }
})

test('the last call ends an easier run too, which sets no record and wins no award', () => {
  const race = startRace('classic', { players })
  race.tick(5000)
  race.remove(1)
  race.remove(20, 's2')
  race.tick(63_000)
  expect(race.board().end).toMatchObject({ how: 'cut', at: 65_000 })

  const won = startRace('classic', { players })
  won.tick(5000)
  for (const { id } of players) won.remove(20, id)
  const counts = players.map(({ id }) => mayBeRecord(typing.keepsake!(won.state, id).variant))
  expect(counts).toEqual([false, true])
  expect(Object.keys(typing.feats!(won.state).fastest)).toEqual(['s2'])
})
