import { expect, test } from 'vitest'
import { large } from '../../src/engine/content'
import { ARRIVAL_PATIENCE_MS } from '../../src/engine/hub/attendance'
import { PARCEL_PATIENCE_MS } from '../../src/engine/room/move'
import { Judge } from '../simulator/hosts/judge'
import { faultsStop } from '../simulator/hosts/play'
import { MOVE_FAULTS } from '../simulator/hosts/steps'
import { seededRandom } from '../support/random'
import { gathered, OFFER_MS } from './scene'

const refusalsOf = ({ client }) => {
  const codes: string[] = []
  client.on('refusal', (code) => codes.push(code))
  return codes
}

test('seats, secrets, scores, the clock, the lock, the remote and the packs all move', () => {
  const { venue, host, guests, start, move, expectRoomAt } = gathered()
  const [ada, ben, , di] = guests
  const notes = ['x'.repeat(300_000)]
  start({ notes: large(notes) })
  venue.command({ type: 'lock', locked: true })
  venue.command({ type: 'giveRemote', to: ben.id })
  for (const action of ['tap', 'secret']) ada.client.act(action)
  venue.run(1000)
  const games = venue.phones.map(({ view }) => view.game)
  const behindMs = venue.timeline.now - ada.client.roomTime()

  move(di)
  expectRoomAt(di)
  expect(venue.phones.map(({ view }) => view.game)).toEqual(games)
  expect(ada.view.room).toMatchObject({
    locked: true,
    remote: ben.id,
    hostSeat: di.id,
    helm: { reign: { term: 2 } },
  })
  expect(di.worker!.room.state.choice!.settings).toMatchObject({ notes })
  expect(venue.timeline.now - ada.client.roomTime() - behindMs).toBeLessThan(500)
  expect([host.savedRoom, host.view.me.steers, ada.client.resumesIn()]).toEqual([null, false, 0])
})

test('a paused room stays paused, and a table becomes a TV that can be given the room again', () => {
  const { venue, host, guests, start, move, expectRoomAt } = gathered(undefined, { hostName: null })
  start()
  venue.command({ type: 'pause' })
  move(guests[0])
  expect(host.view.me).toMatchObject({ seat: null, hosts: false, announces: true })
  expect(host.client.resumesIn()).toBeNull()
  move(host)
  expectRoomAt(host)
  expect(host.view.me).toMatchObject({ seat: null, hosts: true, announces: true })
})

test('seats with no phone stay on the old host’s device, and bots move with the room', () => {
  const { venue, host, guests, start, move } = gathered(['Ada'])
  const [ada] = guests
  venue.command({ type: 'addSeat', name: 'Kit', kind: 'local' })
  venue.command({ type: 'addSeat', name: 'Bot', kind: 'bot' })
  start()
  const kit = host.page.riders.get('s3')!
  move(ada)
  expect([host.view.me.carries, ada.view.me.carries]).toEqual([['s3'], ['s4']])
  kit.command({ type: 'rename', name: 'Kitty' })
  ada.page.riders.get('s4')!.act('tap')
  venue.run(100)
  expect(kit.view).toMatchObject({ me: { seat: 's3' }, game: { counts: { s4: 1 } } })
  const kitty = () => ada.view.room.players.find(({ name }) => name === 'Kitty')!.presence

  host.freeze()
  venue.run(7000)
  expect(kitty()).toBe('dropped')
  host.thaw()
  venue.run(3000)
  expect([kitty(), kit.state.is]).toEqual(['present', 'live'])
  venue.command({ type: 'leave' }, host)
  expect([kitty(), ada.view.me.carries]).toEqual(['present', ['s3', 's4']])
})

test('the host can seat on its own device someone whose shared phone has dropped', () => {
  const { venue, host, guests, move } = gathered(['Ada'])
  venue.command({ type: 'addSeat', name: 'Kit', kind: 'local' })
  move(guests[0])
  const refusals = refusalsOf(guests[0])
  venue.command({ type: 'bringSeat', id: 's3' })
  host.kill()
  venue.run(7000)
  venue.command({ type: 'bringSeat', id: 's3' })
  expect([refusals, guests[0].view.me.carries]).toEqual([['seat-not-dropped'], ['s3']])
})

test('a tap in any moment of a move counts once, or its player is told', () => {
  for (let atMs = 0; atMs < 400; atMs += 8) {
    const { venue, host, guests, start } = gathered()
    const [ada, ben] = guests
    const refusals = refusalsOf(ben)
    start()
    venue.beginMove(host, ada)
    venue.run(atMs)
    ben.client.act('tap')
    venue.run(3000)
    const counted = (ada.view.game as { counts }).counts[ben.id]
    expect([counted, refusals], `at ${atMs} ms`).toEqual(counted ? [1, []] : [0, ['moving']])
  }
})

test('a guest that declines, drops or never takes the parcel leaves the room where it is', () => {
  const { venue, host, guests, start, expectRoomAt } = gathered()
  const [ada, ben, cy] = guests
  start()
  venue.command({ type: 'move', to: ada.id })
  venue.command({ type: 'answerMove', accept: false }, ada)
  expect(host.view.room.helm.move).toBeNull()

  venue.command({ type: 'move', to: ben.id })
  ben.freeze()
  venue.run(7000)
  expect(host.view.room.helm.move).toBeNull()
  ben.thaw()

  venue.command({ type: 'move', to: cy.id })
  const { command } = cy.client
  cy.client.command = (order) => order.type !== 'holdParcel' && command.call(cy.client, order)
  cy.device.acceptMove()
  venue.run(PARCEL_PATIENCE_MS - 1000)
  expect(host.client.resumesIn()).toBeNull()
  venue.run(4000)
  expect([host.client.resumesIn(), host.view.room.helm.move]).toEqual([0, null])
  expectRoomAt(host)
})

test('only the host asks, and only the guest that it asked can answer', () => {
  const { venue, host, guests } = gathered()
  const [ada, ben] = guests
  const refusals = refusalsOf(ada)
  venue.command({ type: 'giveRemote', to: ada.id })
  for (const command of [{ type: 'move', to: ada.id }, { type: 'giveWay' }] as const)
    venue.command(command, ada)
  venue.command({ type: 'move', to: ben.id })
  venue.command({ type: 'answerMove', accept: true }, ada)
  venue.command({ type: 'holdParcel', word: '' }, ada)
  expect(refusals).toEqual(['host-only', 'host-only', 'stale', 'stale'])
  expect(host.view.room.helm.move).toEqual({ to: ben.id, asking: true })
})

test('a word that is lost is repeated, and the round goes on', () => {
  const { venue, host, guests, start, expectRoomAt } = gathered()
  const [ada] = guests
  start()
  venue.beginMove(host, ada)
  venue.runUntil(() => host.worker?.room.state.move?.stage === 'given', 1000, 1)
  ada.side = 1
  ;(ada.client.link as { fail(): void }).fail()
  venue.run(5000)
  expect(venue.hosts).toEqual([])
  ada.side = 0
  venue.run(4000)
  expectRoomAt(ada)
  expect(host.view.room).toMatchObject({ match: { id: 1 }, helm: { voided: false } })
})

test('if the only guest dies with the room, the old host can carry on', () => {
  const { venue, host, guests, start, offering, carryOn, expectRoomAt } = gathered(['Ada'])
  start({ notes: large(['kept']) })
  venue.beginMove(host, guests[0])
  venue.runUntil(() => !host.worker, 1000, 1)
  guests[0].kill()
  venue.run(OFFER_MS)
  expect(offering()).toEqual(['Hana'])
  carryOn(host)
  expectRoomAt(host)
  expect(host.worker!.room.state.choice!.settings).toMatchObject({ notes: ['kept'] })
})

test('a guest that sleeps through two moves is not waited for, and finds its seat by its spares', () => {
  const { venue, host, guests, start, move, expectRoomAt } = gathered([
    'Ada',
    'Ben',
    'Cy',
    'Di',
    'Ed',
  ])
  const [ada, , , di, ed] = guests
  start()
  ada.freeze()
  const behindMs = venue.timeline.now - ed.client.roomTime()
  move(di)
  expect(venue.timeline.now - ed.client.roomTime() - behindMs).toBeLessThan(
    ARRIVAL_PATIENCE_MS + 500,
  )
  move(ed)
  host.kill()
  venue.run(60_000)
  ada.thaw()
  venue.run(8000)
  expectRoomAt(ed)
})

test('guests that no spare can reach follow a move by the code', () => {
  const { venue, host, guests, start, expectRoomAt } = gathered(undefined, { broker: true })
  start()
  venue.beginMove(host, guests[0])
  for (const { page } of venue.phones) for (const spare of page.spares) spare.close()
  venue.run(5000)
  expectRoomAt(guests[0])
  expect(host.view.room.match).toEqual({ id: 1, finished: false })
})

test.each(MOVE_FAULTS)('a move ends in one room with every seat, after $name', ({ run }) => {
  const { venue, host, guests, start, expectRoomAt } = gathered()
  const judge = new Judge(venue, [])
  start()
  expect(run(venue, host, guests[3]), 'the move reached that step').toBe(true)
  venue.run(3000)
  expect(venue.hosts.length).toBeLessThanOrEqual(1)
  faultsStop({ venue, judge }, seededRandom(1))
  expectRoomAt(venue.hosts[0])
  expect(host.view.room.players).toHaveLength(5)
})
