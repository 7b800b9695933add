import { expect, test } from 'vitest'
import { digest } from '../../src/engine/digest'
import { keysFor, tokenIn } from '../../src/engine/keys'
import { PROTOCOL_VERSION } from '../../src/engine/protocol'
import { FIRST_REIGN, nextReign, type Reign } from '../../src/engine/reign'
import type { Phone } from '../support/venue/phone'
import { gathered, overhear } from './scene'

const statusOf = (is: string, reign: Reign) => ({
  t: 'hello',
  protocol: PROTOCOL_VERSION,
  status: { is, reign, holds: null, offers: false, word: null },
  nonce: 'n',
})

/** Calls a host as a rival with every seat and a high term, and welcomes it if it asks to yield. */
function poseAsRival(forger: Phone, host: Phone, pact: string) {
  const reign = { ...nextReign(FIRST_REIGN, forger.id, 0), term: 99 }
  const [link, far] = host.venue.air.link(forger.page, host.page)
  const send = (frame: object) => link.send(JSON.stringify(frame))
  let nonce = ''
  const sign = (...words: unknown[]) => digest(JSON.stringify([pact, reign.id, nonce, words]))
  link.onFrame((text) => {
    const frame = JSON.parse(text)
    if (frame.t === 'yield')
      send({ t: 'welcome', ask: frame.ask, proof: sign('welcome', frame.ask) })
    if (frame.t !== 'hello' || !frame.status) return
    nonce = frame.nonce
    send({ t: 'claim', present: 20, seats: 20, proof: sign('claim', 20, 20) })
    forger.page.after(1000, () => send(statusOf('hosting', reign)))
  })
  host.device.answered(far)
  send(statusOf('hosting', reign))
  host.venue.run(8000)
}

test('a stand-in that forges a term and a count cannot take a room that has its seats', () => {
  const { host, guests, expectRoomAt } = gathered()
  poseAsRival(guests[0], host, guests[0].kept!.checkpoint.snapshot.pact)
  expectRoomAt(host)
})

test('a guest that is no stand-in cannot take even a room that has lost most of its seats', () => {
  const { venue, host, guests } = gathered()
  const { pact } = host.worker!
  for (const guest of guests.slice(0, 3)) guest.freeze()
  venue.run(8000)
  poseAsRival(guests[3], host, 'a guess')
  expect(host.worker).not.toBeNull()
  // The same words do work for a device that knows the pact.
  poseAsRival(guests[3], host, pact)
  expect(host.worker).toBeNull()
})

/** Makes a device say this of itself to all who reach it. */
function lie(phone: Phone, is: string, reign: Reign) {
  const contacts = phone.device['contacts']
  const tell = contacts.tell.bind(contacts)
  contacts.tell = () => tell(statusOf(is, reign).status)
}

const hellosIn = (frames: string[]) =>
  frames.filter((frame) => frame.includes('"token"') && frame.includes('"hello"'))

test('a guest that is no stand-in is not followed, though the host is lost', () => {
  const { venue, host, guests } = gathered()
  const di = guests[3]
  const frames = overhear(di)
  lie(di, 'hosting', nextReign(FIRST_REIGN, di.id, 0))
  host.kill()
  venue.run(30_000)
  expect(frames.length).toBeGreaterThan(0)
  expect(hellosIn(frames)).toEqual([])
})

test('a stand-in that starts a room of its own takes nobody from the one that runs', () => {
  const { venue, host, guests, expectRoomAt } = gathered()
  const [ada] = guests
  ada.device.role = { is: 'starting' }
  ada.device['start']('carried-on')
  venue.run(1000)
  expect(venue.hosts).toHaveLength(2)
  expect(guests.slice(1).map(({ view }) => view.room.hostSeat)).toEqual(['s1', 's1', 's1'])
  venue.run(12_000)
  expectRoomAt(host)
})

test('a stand-in that poses as the host, or answers in its place, is shown no token', () => {
  const { venue, host, guests } = gathered()
  const [ada] = guests
  const frames = overhear(ada)
  const contacts = ada.device['contacts']
  const tell = contacts.tell.bind(contacts)
  let posed = 0
  contacts.on('frame', (contact, frame) => {
    if (frame.t !== 'introduce') return
    ada.device.ground.spares.answer(frame.offer, {
      code: (answer) => contacts.send(contact, { t: 'introduced', answer, proof: 'forged' }),
      link(link) {
        posed++
        link.onFrame(() => {})
        link.send(JSON.stringify(statusOf('hosting', FIRST_REIGN)))
      },
    })
  })
  host.kill()
  for (const is of ['hosting', 'linked']) {
    contacts.tell = () => tell(statusOf(is, FIRST_REIGN).status)
    venue.run(10_000)
  }
  expect(posed).toBeGreaterThan(0)
  expect(hellosIn(frames)).toEqual([])
})

test('nothing that a new host has been shown opens a seat at the old one, nor the other way round', () => {
  const { venue, host, guests, carryOn } = gathered()
  const [ada, ben] = guests
  const frames = overhear(ada)
  const oldTokens = host.worker!.room.state.members.map(({ token }) => token!)
  host.freeze()
  carryOn(ada)
  const { reign, room } = ada.worker!
  const held = JSON.stringify([frames, ada.kept, room.state])
  expect(held).toContain(tokenIn(ben.keyring, reign.id))
  expect(oldTokens.filter((token) => held.includes(token))).toEqual([])

  // The old host knows Ben's first token, and not his secret.
  const thief = venue.join('Thief', { host: ada })
  thief.kill()
  thief.keyring = { token: ben.keyring.token, secret: 'unknown' }
  expect(keysFor(thief.keyring, reign)).toEqual(keysFor(ben.keyring, reign))
  thief.open()
  thief.dial(ada)
  venue.run(1000)
  expect([thief.id === ben.id, ben.client.state.is]).toEqual([false, 'live'])
})

test('a guest cannot ride a seat that its device does not carry', () => {
  const { venue, guests } = gathered(['Ada'])
  venue.command({ type: 'addSeat', name: 'Kit', kind: 'local' })
  const frames = overhear(guests[0])
  guests[0].client.link!.send('@s3 {"t":"attach","as":"s3"}')
  venue.run(2000)
  expect(frames.filter((frame) => frame.startsWith('@'))).toEqual([])
})
