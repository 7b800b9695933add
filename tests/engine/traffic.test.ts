import { expect, test } from 'vitest'
import { PROTOCOL_VERSION } from '../../src/engine/protocol'
import { lobby, playing } from './tally'

const hello = (protocol: number) => JSON.stringify({ t: 'hello', protocol })

test('a secret action and a private cue cause no traffic to anyone else', () => {
  const { world, guests } = playing()
  const before = guests[1].wire.fromHost.length
  guests[0].client.act('secret')
  guests[0].client.act('cue')
  world.run()
  expect(guests[0].cues).toEqual(['ding'])
  expect(guests[1].wire.fromHost).toHaveLength(before)
})

test('a large view travels once, and an action costs only its change', () => {
  const { world, guests } = playing(undefined, { filler: 'x'.repeat(50_000) })
  guests[0].client.act('tap')
  world.run()
  expect(guests[1].wire.news.at(-1)).toEqual({
    t: 'patch',
    patch: { game: { counts: { s1: [1] } } },
  })
})

test('a view that is too long for a frame goes in parts, at the start and after a reload', () => {
  const filler = '語"'.repeat(150_000)
  const { world, guests } = playing(undefined, { filler })
  const sizes: number[] = []
  world.onSend = (_wire, frame) => void sizes.push(Buffer.byteLength(frame))
  const again = world.join('Ada', { token: guests[0].token })
  for (const { client } of [guests[1], again]) expect(client.view!.game.filler).toBe(filler)
  expect(Math.max(...sizes)).toBeLessThanOrEqual(200 * 1024)
  expect(world.faults).toEqual([])
})

test('a view beyond all limits is reported, and not sent to a guest', () => {
  const { world, guests, game } = playing(undefined, { filler: 'x'.repeat(2_000_001) })
  expect([guests[0].client.view!.game, game().counts.s1]).toEqual([null, 0])
  expect(world.faults).not.toEqual([])
})

test('a stream is published once a tick, and its last value is not lost', () => {
  const { world, guests, game } = playing()
  const before = guests[1].wire.news.length
  for (let reading = 0; reading < 50; reading++) {
    guests[0].client.stream('stream')
    world.run(20)
  }
  expect([guests[1].wire.news.length - before, game().counts.s1]).toEqual([10, 50])
})

test('a slow reader gets the latest view, and no backlog', () => {
  const { world, guests } = playing()
  const [ada, ben] = guests
  const [link] = [...world.wires].find(([, wire]) => wire === ben.wire)!
  const before = ben.wire.news.length
  world.hub.setCongested(link, true, world.hostTime)
  for (let tap = 0; tap < 20; tap++) ada.client.act('tap')
  world.run(100)
  world.hub.setCongested(link, false, world.hostTime)
  world.run()
  expect(ben.wire.news).toHaveLength(before + 1)
  expect(ben.client.view!.game).toMatchObject({ counts: { s1: 20 } })
})

test.each([
  ['not JSON', '{', 'malformed'],
  ['of no known kind', '{"t":"dance"}', 'malformed'],
  ['null', 'null', 'malformed'],
  ["a claim to be the host's screen", '{"t":"attach","as":"host"}', 'malformed'],
  ['over 4 KiB', JSON.stringify({ t: 'act', match: 1, action: 'é'.repeat(2100) }), 'oversized'],
])('a frame that is %s cuts its sender off, who keeps the seat', (_, frame, reason) => {
  const { world, guests, room } = playing()
  const before = guests[1].wire.fromHost.length
  guests[0].wire.link.send(frame)
  world.run()
  expect(guests[0].client.state).toEqual({ is: 'ended', reason })
  expect([guests[1].wire.fromHost.length, room().players.length]).toEqual([before, 3])
})

test.each([
  [hello(PROTOCOL_VERSION - 1), 'guest-outdated'],
  [hello(PROTOCOL_VERSION + 1), 'host-outdated'],
  [hello(PROTOCOL_VERSION), 'malformed'],
  ['{"t":"attach","as":"host"}', 'malformed'],
  ['{"t":"command","command":{"type":"close"}}', 'malformed'],
])('a link that opens with %s is told %s, and nothing else', (frame, reason) => {
  const { world } = lobby()
  const wire = world.wire()
  wire.link.send(frame)
  world.run()
  expect([wire.news, wire.open]).toEqual([[{ t: 'bye', reason }], false])
})

test('50 frames a second and the burst after an outage pass, and a flood does not', () => {
  const { world, guests, game } = playing()
  const [ada, ben] = guests
  for (let frame = 0; frame < 1000; frame++) {
    ada.client.stream('stream')
    world.run(20)
  }
  for (let frame = 0; frame < 500; frame++) ada.client.stream('stream')
  for (let frame = 0; frame < 700; frame++) ben.client.stream('stream')
  world.run(100)
  expect([ada.client.state.is, game().counts.s1]).toEqual(['live', 1500])
  expect(ben.client.state).toEqual({ is: 'ended', reason: 'flooding' })
})

test('links that say nothing last 10 s, 40 at once, and keep no guest out', () => {
  const { world } = lobby()
  const wires = Array.from({ length: 45 }, () => world.wire())
  const open = () => wires.filter((wire) => wire.open).length
  expect(open()).toBe(40)
  expect(world.join('Di').client.state.is).toBe('live')
  world.run(9999)
  expect(open()).toBe(39)
  world.run(1)
  expect(open()).toBe(0)
})

test('a guest lets go of a link on which the host sends nonsense, and keeps its last view', () => {
  const { world, guests } = playing()
  const [{ client, wire }] = guests
  const { view } = client
  wire.sendFromHost('{"t":"from-a-later-build"}')
  world.run()
  expect(client.state.is).toBe('live')
  wire.sendFromHost('{"t":"patch","patch":{"room":{"players":[7]}}}')
  world.run()
  expect([client.state.is, client.view]).toEqual(['unlinked', view])
})
