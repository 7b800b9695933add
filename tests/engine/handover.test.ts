import { describe, expect, test } from 'vitest'
import { lobby, playing } from './tally'

const ended = (reason: string) => ({ is: 'ended', reason })

/** Cy's phone has died, and the room knows. */
function afterCyDrops(scene = playing()) {
  const [ada, ben, cy] = scene.guests
  cy.client.act('secret')
  scene.world.run(1500)
  cy.wire.cut()
  scene.world.run(6000)
  const say = (guest: typeof ada, seat: string | null) => {
    guest.client.command({ type: 'claim', seat })
    scene.world.run()
  }
  const statuses = () => scene.room().seatOffers.map(({ toName, status }) => `${toName} ${status}`)
  return { ...scene, ada, ben, cy, say, statuses }
}

test('someone who joins while a seat is dropped is asked, and the host approves with one command', () => {
  const { world, cy, say, statuses, command, room } = afterCyDrops()
  const spare = world.join('Spare')
  expect(spare.client.view!.room.seatOffers).toMatchObject([{ seatName: 'Cy', status: 'asking' }])
  say(spare, cy.id)
  expect([statuses(), spare.client.view!.game.secret]).toEqual([['Spare claimed'], undefined])

  command({ type: 'giveSeat', seat: cy.id, to: spare.id })
  expect(spare.client.view).toMatchObject({
    me: { seat: cy.id },
    game: { secret: expect.any(Number) },
  })
  expect(room().players[2]).toMatchObject({ name: 'Cy', number: 3, presence: 'present' })
  expect(world.join('Cy', { token: cy.token }).client.state).toEqual(ended('seat-given'))
})

test('a phone that joins before the room has noticed the drop is asked once it has', () => {
  const { world, guests, room } = playing()
  guests[2].wire.cut()
  world.run(1000)
  world.join('Spare')
  world.run(5000)
  expect(room().seatOffers).toMatchObject([{ toName: 'Spare', status: 'asking' }])
})

test('those who sat beside the seat, and screens that only watch, are not offered it and cannot have it', () => {
  const { world, ada, cy, say, statuses, command, hostRefusals } = afterCyDrops(lobby())
  const tv = world.join('TV', { watch: true })
  say(ada, cy.id)
  for (const { id } of [ada, tv]) command({ type: 'giveSeat', seat: cy.id, to: id })
  expect([statuses(), hostRefusals]).toEqual([[], ['not-their-seat', 'not-their-seat']])
})

test('a namesake who came while the old phone still worked is not asked, but the host may choose them', () => {
  const { statuses } = afterCyDrops(lobby(['Ada', 'Ben', 'Cy', 'cy']))
  expect(statuses()).toEqual(['cy 2 possible'])
})

test('no, from either side, ends the question, and a seat that is back ends it too', () => {
  const { world, cy, say, statuses, command } = afterCyDrops()
  const [di, ed] = ['Di', 'Ed', 'Flo'].map((name) => world.join(name))
  say(di, null)
  say(ed, cy.id)
  command({ type: 'refuseSeat', to: ed.id })
  expect(statuses()).toEqual(['Di possible', 'Ed possible', 'Flo asking'])
  world.connect(cy.client)
  world.run()
  expect(statuses()).toEqual([])
})

test('the remote goes with the seat', () => {
  const { world, cy, command, start } = afterCyDrops(lobby())
  command({ type: 'giveRemote', to: cy.id })
  const spare = world.join('Spare')
  start()
  command({ type: 'giveSeat', seat: cy.id, to: spare.id })
  expect(spare.client.view!.me.steers).toBe(true)
})

describe('a locked room', () => {
  function knocking() {
    const scene = afterCyDrops()
    scene.command({ type: 'lock', locked: true })
    return { ...scene, spare: scene.world.join('Spare') }
  }

  test('asks a newcomer about a dropped seat, and shows them nothing else', () => {
    const { world, ada, spare, room } = knocking()
    ada.client.act('tap')
    spare.client.act('tap', 1)
    spare.client.command({ type: 'lock', locked: false })
    world.run(2000)
    expect(spare.client.view).toMatchObject({ me: { outside: true, seat: null }, game: null })
    expect(JSON.stringify(spare.wire.news)).not.toMatch(/Ada|Ben|counts/)
    expect([room().players.length, room().spectators, room().locked]).toEqual([3, [], true])
  })

  test('lets in the one whom the host approves', () => {
    const { cy, spare, say, command } = knocking()
    say(spare, cy.id)
    command({ type: 'giveSeat', seat: cy.id, to: spare.id })
    expect(spare.client.view!.me).toMatchObject({ outside: false, seat: cy.id })
  })

  test.each(['says no', 'is refused', 'is not needed'])('turns away one who %s', (how) => {
    const { world, cy, spare, say, command } = knocking()
    if (how === 'says no') say(spare, null)
    else if (how === 'is refused') command({ type: 'refuseSeat', to: spare.id })
    else world.connect(cy.client)
    world.run()
    expect(spare.client.state).toEqual(ended('locked'))
  })

  test('seats those who wait when it is unlocked', () => {
    const { spare, command } = knocking()
    command({ type: 'lock', locked: false })
    expect(spare.client.view!.me).toMatchObject({ outside: false, seat: spare.id })
  })

  test('tells those who steer whom it turned away, and nobody else', () => {
    const { world, guests, command, room } = lobby()
    command({ type: 'lock', locked: true })
    world.join('Di')
    expect(room().door!.turnedAway).toEqual({ name: 'Di', count: 1 })
    expect(guests[0].client.view!.room.door).toBeNull()
  })
})
