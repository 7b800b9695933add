import { expect, test } from 'vitest'
import { spyfallRoom } from './room'

/** Cy's phone died at the first result, and Cy has joined on another. */
function withSpare(seed: number) {
  const table = spyfallRoom({ seed })
  const [, , cy] = table.guests
  table.start()
  table.act('endRound')
  cy.wire.cut()
  table.world.run(6000)
  const spare = table.join('Spare')
  const give = (dealAgain?: boolean) =>
    table.command({ type: 'giveSeat', seat: cy.id, to: spare.id, dealAgain })
  return { ...table, cy, spare, give }
}

test('someone who was dealt a card gets another seat only with a new deal, spy or not', () => {
  const cards = new Set()
  for (let seed = 0; seed < 20; seed++) {
    const { spare, act, give, refusals, room, view } = withSpare(seed)
    act('nextRound', { without: [] })
    const before = spare.client.view!.game
    cards.add(before.card.spy)
    expect(room().seatOffers).toMatchObject([{ dealAgain: true }])
    give()
    expect(refusals).toEqual(['knows-secret'])
    expect(spare.client.view!.game).toBe(before)

    give(true)
    expect(view()).toMatchObject({ phase: { is: 'reveal', ready: [] }, scores: {} })
    expect(view().round.key).not.toBe(before.round.key)
    expect(
      view().round.dealt.map((id) => room().players.find((one) => one.id === id)!.name),
    ).toEqual(['Ann', 'Ben', 'Cy'])
  }
  expect(cards.size).toBe(2)
})

test('someone who watches the round gets the seat’s card, and the round goes on', () => {
  const { cy, spare, act, give, view, world } = withSpare(1)
  act('nextRound', { without: [spare.id] })
  const { key } = view().round
  give()
  const card = world.room.state.match!.state.circles[0].secrets.cards[cy.id]
  expect(spare.client.view!.game).toMatchObject({ card, round: { key } })
})

test('someone who plays in place of the seat keeps their own card, under the old name', () => {
  const { cy, spare, act, give, room } = withSpare(1)
  act('nextRound', { without: [cy.id] })
  const { card, round } = spare.client.view!.game
  give()
  expect(spare.client.view!.game).toMatchObject({ card, round })
  const own = room().players.find(({ id }) => id === spare.client.view!.me.seat)
  expect(own).toMatchObject({ name: 'Cy', number: 3 })
})

test.each(['at the result', 'in the lobby'])(
  'a round played on a second phone, handed over %s, leaves three rows',
  (when) => {
    for (let seed = 0; seed < 10; seed++) {
      const { cy, act, give, catchSpy, end, rows, view } = withSpare(seed)
      act('nextRound', { without: seed % 2 ? [cy.id] : [] })
      catchSpy()
      if (when === 'in the lobby') end()
      give()
      if (when === 'at the result') {
        expect([view().round.dealt.length, Object.keys(view().scores).length]).toEqual([3, 3])
        end()
      }
      expect(Object.keys(rows())).toEqual(['Ann', 'Ben', 'Cy'])
      if (seed % 2) expect(Object.values(rows()).sort()).toEqual([0, 1, 1])
    }
  },
)
