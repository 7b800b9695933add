import { expect, test } from 'vitest'
import type { Command } from '../../src/engine/commands'
import { lobby } from './tally'

const RUDE = 'Zzyzx'

/** A table that asks first, whose remote Ada has. Ben could take the room, and so holds a checkpoint. */
function door() {
  const scene = lobby(['Ada'])
  const { world, guests, command } = scene
  const [ada, ben] = [guests[0], world.join('Ben', { standsIn: true })]
  command({ type: 'askFirst', on: true })
  command({ type: 'giveRemote', to: ada.id })
  const leaks: string[] = []
  world.onSend = (wire, frame) => {
    const isAllowed = wire === ada.wire || /"outside":true/.test(frame)
    if (!isAllowed && frame.includes(RUDE)) leaks.push(frame)
  }
  const from = (who: typeof ada, order: Command) => (who.client.command(order), world.run(300))
  const waiting = () => ada.client.view!.room.door!.waiting
  const answer = (accept: boolean, { id, name } = waiting()[0]) =>
    from(ada, { type: 'answerName', id, name: name!, accept })
  const names = () => ben.client.view!.room.players.map(({ name }) => name)
  return { ...scene, ada, ben, leaks, from, waiting, answer, names }
}

test('a name that waits reaches only the remote, be it a guest’s, a rider’s, a watcher’s or a new one', () => {
  const { world, ben, from, waiting, leaks, room, answer, names } = door()
  world.join(`${RUDE} 1`)
  world.join(`${RUDE} 2`, { watch: true })
  from(ben, { type: 'addSeat', name: `${RUDE} 3`, kind: 'local' })
  from(ben, { type: 'rename', name: `${RUDE} 4` })
  world.run(3000)
  expect(
    waiting()
      .map(({ name }) => name)
      .sort(),
  ).toEqual([1, 2, 3, 4].map((n) => `${RUDE} ${n}`))
  expect(room().door!.waiting.map(({ name }) => name)).toEqual([null, null, null, null])
  expect(room().helm.standIns).toMatchObject([{ id: ben.id }])
  while (waiting().length > 0) answer(false)
  expect([leaks, names()]).toEqual([[], ['Ada', 'Ben']])
})

test('nor does it leak by the offer of a dropped seat, or by a namesake’s number', () => {
  const { world, waiting, leaks, answer, names } = door()
  const cy = world.join('Cy')
  answer(true)
  cy.wire.cut()
  world.run(7000)
  const rude = world.join(RUDE)
  expect(rude.client.view!.room.seatOffers).toMatchObject([{ seatName: 'Cy' }])
  world.join('Di')
  world.join('Di')
  answer(true, waiting()[2])
  expect(names()).toEqual(['Ada', 'Ben', 'Cy', 'Di'])
  answer(true, waiting()[1])
  expect(names().sort()).toEqual(['Ada', 'Ben', 'Cy', 'Di', 'Di 2'])
  expect(leaks.filter((frame) => !frame.includes('"players":[]'))).toEqual([])
})

test('someone who waits sees nothing of the room, and is seated or told no', () => {
  const { world, answer, names } = door()
  const [cy, di] = [world.join('Cy'), world.join('Di')]
  expect(cy.client.view).toMatchObject({ me: { outside: true }, room: { players: [], game: null } })
  answer(true)
  answer(false)
  expect([names(), cy.client.view!.me.seat]).toEqual([['Ada', 'Ben', 'Cy'], cy.id])
  expect(di.client.state).toEqual({ is: 'ended', reason: 'declined' })
})

test('an answer is for the name that was read', () => {
  const { world, from, waiting, answer, names } = door()
  const cy = world.join('Cy')
  const [read] = waiting()
  from(cy, { type: 'rename', name: RUDE })
  answer(true, read)
  expect(names()).toEqual(['Ada', 'Ben'])
})

test('a name that the host has set stays, through leaving and coming back too', () => {
  const { world, ada, from, answer, names, command } = door()
  const cy = world.join('Cy')
  answer(true)
  from(ada, { type: 'renamePlayer', id: cy.id, name: 'Cyril' })
  command({ type: 'askFirst', on: false })
  from(cy, { type: 'rename', name: RUDE })
  from(cy, { type: 'leave' })
  world.join(RUDE, { token: cy.token })
  expect([names(), cy.refusals]).toEqual([['Ada', 'Ben', 'Cyril'], ['name-set']])
})

test('those who wait outlast a reload of the host, and come in when it stops asking', () => {
  const { world, ben, from, command, room } = door()
  const cy = world.join('Cy')
  from(ben, { type: 'rename', name: 'Benny' })
  world.restartHost()
  world.connect(cy.client)
  world.run()
  expect(room().door!.waiting).toHaveLength(2)
  command({ type: 'askFirst', on: false })
  expect(room().players.map(({ name }) => name)).toEqual(['Ada', 'Benny', 'Cy'])
})
