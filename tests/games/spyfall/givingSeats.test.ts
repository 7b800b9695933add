import { expect, test } from 'vitest'
import { spyfall } from '../../../src/games/spyfall/rules/game'
import { World } from '../../support/world'

/** Round 1 of four, which Eve joins late. */
function table(seed: number) {
  const world = new World([spyfall], { seed })
  const [ann, , , di] = ['Ann', 'Ben', 'Cy', 'Di'].map((name) => world.join(name))
  const refusals: string[] = []
  world.host.on('refusal', (code) => refusals.push(code))
  world.host.command({ type: 'choose', game: 'spyfall', settings: {} })
  world.host.command({ type: 'start', after: 0 })
  world.run()
  const eve = world.join('Eve')
  function dealAgain(without: string[] = []) {
    world.host.act({ type: 'endRound', round: 1 })
    world.host.act({ type: 'nextRound', round: 1, without })
    world.run()
    ann.wire.cut()
    world.run(6000)
  }
  function giveAnnsSeat(to: string) {
    world.host.command({ type: 'giveSeat', seat: ann.id, to })
    world.run()
  }
  return { world, ann, di, eve, refusals, dealAgain, giveAnnsSeat }
}

test.each([false, true])(
  'someone who is dealt in is refused another seat, spy or not (sits out: %s)',
  (out) => {
    const cards = new Set()
    for (let seed = 0; seed < 30; seed++) {
      const { world, eve, refusals, dealAgain, giveAnnsSeat } = table(seed)
      dealAgain()
      eve.client.command({ type: 'sitOut', out })
      world.run()
      const before = eve.client.view!.game
      giveAnnsSeat(eve.id)
      expect(refusals).toEqual(['already-playing'])
      expect(eve.client.view!.game).toBe(before)
      expect(before).toMatchObject({ round: { number: 2 }, phase: { is: 'reveal' } })
      cards.add(before.card.spy)
    }
    expect(cards.size).toBe(2)
  },
)

test('a player whom this round left out can take a seat, and the round goes on', () => {
  const { ann, di, refusals, dealAgain, giveAnnsSeat } = table(1)
  dealAgain([di.id])
  const { card } = ann.client.view!.game
  giveAnnsSeat(di.id)
  expect(refusals).toEqual([])
  expect(di.client.view).toMatchObject({
    me: { seat: ann.id },
    game: { card, phase: { is: 'reveal' } },
  })
})
