import { expect, test } from 'vitest'
import { summaryOf } from '../../../src/app/evening/summary'
import { spyfallRoom } from './room'

function planned(rounds: number[], settings = {}) {
  const table = spyfallRoom()
  const matches = rounds.map((count) => ({ game: 'spyfall', settings, rounds: count }))
  table.command({ type: 'lineUp', name: '', settings: matches })
  return table
}

test.each([true, false])('a match ends after its rounds, with score kept: %s', (keepScore) => {
  const { start, catchSpy, act, room, view } = planned([2, 1], { keepScore })
  start()
  act('endRound')
  for (const finished of [false, true]) {
    act('nextRound', { without: [] })
    catchSpy()
    expect(room().match!.finished).toBe(finished)
  }
  act('nextRound', { without: [] })
  expect(view().phase.is).toBe('result')
  start()
  expect([view().round.number, view().scores]).toEqual([1, {}])
})

test('rounds from before the programme are not carried into it', () => {
  const { start, catchSpy, end, command, view, room } = spyfallRoom()
  start()
  catchSpy()
  end()
  command({ type: 'lineUp', name: '', settings: [{ game: 'spyfall', settings: {}, rounds: 1 }] })
  expect(room().carriesOn).toBe(0)
  start()
  expect([view().scores, room().match!.finished]).toEqual([{}, false])
})

test('a later match does not bring a location straight back', () => {
  const locations = [{ name: 'Cove' }, { name: 'Dune' }]
  const { start, catchSpy, view } = planned(Array(8).fill(1), { locations })
  const places = Array.from({ length: 8 }, () => (start(), catchSpy(), view().phase.place))
  expect(places.join('')).toMatch(/^(01010101|10101010)$/)
})

test('the awards count every decided round, through a visit to the lobby', () => {
  const { start, catchSpy, end, act, view, room, command, world, guests } = spyfallRoom({
    settings: { earlyGuess: true },
  })
  const spyNow = () => guests.find(({ client }) => client.view!.game.card.spy)!
  const tally = new Map(guests.map(({ id }) => [id, { caught: 0, hunted: 0 }]))
  function note(caught: boolean) {
    for (const [id, own] of tally) {
      if (id !== spyNow().id)
        Object.assign(own, { caught: own.caught + Number(caught), hunted: own.hunted + 1 })
    }
  }
  start()
  const first = spyNow()
  note(false)
  act('begin')
  act('guessEarly', {}, first.client)
  act('guess', { place: world.room.state.match!.state.circles[0].secrets.place }, first.client)
  expect(view().phase.ending).toBe('right-guess')
  end()
  start()
  note(true)
  const spied = 1 + Number(spyNow() === first)
  catchSpy()
  act('nextRound', { without: [] })
  command({ type: 'endEvening', after: room().matches })

  const fewest = Math.min(
    ...[...tally.values()].filter((one) => one.caught).map((one) => one.hunted),
  )
  const sharpest = [...tally]
    .filter(([, one]) => one.caught && one.hunted === fewest)
    .map(([id]) => id)
  expect(room().ledger.finale!.awards).toMatchObject([
    { id: 'spy', seats: [first.id], figure: { sum: 1, count: spied } },
    { id: 'accuser', seats: sharpest, figure: { sum: 1, count: fewest } },
  ])
})

test('a device’s record of the evening has the rounds of a match that is never ended', () => {
  const { start, catchSpy, end, guests, rows } = spyfallRoom()
  const kept = () => summaryOf(guests[0].client.view!.room, 's1')
  start()
  expect(kept().matches).toEqual([])
  for (let visit = 0; visit < 3; visit++) {
    catchSpy()
    const { matches, standings } = kept()
    end()
    expect(matches).toEqual([{ game: 'spyfall', weight: 1 }])
    expect(Object.fromEntries(standings.map(({ name, points }) => [name, points]))).toEqual(rows())
    start()
  }
})
