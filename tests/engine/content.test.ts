import { expect, test } from 'vitest'
import { large } from '../../src/engine/content'
import {
  MAX_GUEST_FRAME_BYTES,
  MAX_HOST_FRAME_BYTES,
  MAX_ROOM_CONTENT_CHARACTERS,
} from '../../src/engine/limits'
import { byteLength } from '../../src/engine/text'
import { lobby } from './tally'

/** A room in which Ada has the remote, with all that the host reads from here on. */
function withRemote() {
  const room = lobby()
  room.command({ type: 'giveRemote', to: 's1' })
  const read: string[] = []
  room.world.onReceive = (frame) => void read.push(frame)
  const configure = (settings: object, client = room.guests[0].client) => {
    client.command({ type: 'configure', game: 'tally', settings })
    room.world.run(60_000)
  }
  const pieces = () => read.filter((frame) => frame.startsWith('{"t":"content"'))
  return {
    ...room,
    read,
    configure,
    pieces,
    settings: () => room.world.room.state.choice!.settings,
  }
}

test('the largest pack travels from a phone within every limit, and a Start waits behind it', () => {
  const { world, guests, read, settings, room } = withRemote()
  const notes = Array.from({ length: 10_500 }, (_, index) => `"${index}${'🎭'.repeat(55)}`)
  guests[0].client.command({ type: 'configure', game: 'tally', settings: { notes: large(notes) } })
  guests[0].client.command({ type: 'start', after: 0 })
  world.run(20_000)
  expect([guests[0].client.state.is, room().matches]).toEqual(['live', 1])
  expect(settings()).toMatchObject({ notes })
  expect(Math.max(...read.map(byteLength))).toBeLessThanOrEqual(MAX_GUEST_FRAME_BYTES)
})

test('content travels once, however the settings around it change, and across a reload', () => {
  const { world, guests, configure, pieces, settings } = withRemote()
  const notes = ['x'.repeat(20_000)]
  configure({ notes: large(notes) })
  const sent = pieces().length
  configure({ notes: large(notes), lengthMs: 7 })
  const reloaded = world.join('Ada', { token: guests[0].token })
  configure({ notes: large([...notes]), lengthMs: 8 }, reloaded.client)
  expect([sent > 1, pieces().length]).toEqual([true, sent])
  expect(settings()).toMatchObject({ notes, lengthMs: 8 })
})

test('settings that are long without saying so still get through, with the content they name', () => {
  const { configure, settings } = withRemote()
  configure({ filler: 'x'.repeat(20_000), notes: large(['a']) })
  expect(settings()).toMatchObject({ filler: 'x'.repeat(20_000), notes: ['a'] })
})

test('content is saved with the room', () => {
  const { world, configure, settings } = withRemote()
  configure({ notes: large(['a']) })
  world.restartHost()
  expect(settings()).toMatchObject({ notes: ['a'] })
})

test('a guest who does not steer cannot put other words under the id of some content', () => {
  const { world, guests, configure, settings } = withRemote()
  const notes = large(['a'])
  const forged = { t: 'content', id: notes.$content, text: '["forged"]', more: false }
  guests[1].wire.link.send(JSON.stringify(forged))
  world.run()
  expect(world.room.content.size).toBe(0)
  configure({ notes })
  expect(settings()).toMatchObject({ notes: ['a'] })
})

test('settings that name content which the room lacks are refused', () => {
  const { guests, configure } = withRemote()
  configure({ notes: { $content: 'nothing' } })
  expect(guests[0].refusals).toEqual(['missing-content'])
})

test('old content makes way for new, and can be sent again', () => {
  const { world, configure, settings, hostRefusals } = withRemote()
  const refs = [...'abcdefghij'].map((letter) => large([letter.repeat(3_500_000)]))
  for (const notes of [...refs, refs[0], refs[0]]) configure({ notes }, world.host)
  const held = [...world.room.content.values()].reduce((sum, text) => sum + text.length, 0)
  expect(held).toBeLessThanOrEqual(MAX_ROOM_CONTENT_CHARACTERS)
  expect([hostRefusals, settings().notes[0][0]]).toEqual([['missing-content'], 'a'])
})

test('an offer reaches the remote alone, in pieces, and its content stays in the room', () => {
  const { guests, command, configure, settings } = withRemote()
  const names = '語'.repeat(100_000)
  command({ type: 'offer', items: { names, notes: large(['for the host']) } })
  const items = guests[0].client.offer
  expect([items.names, guests[1].client.offer]).toEqual([names, null])
  expect(Math.max(...guests[0].wire.fromHost.map(byteLength))).toBeLessThanOrEqual(
    MAX_HOST_FRAME_BYTES,
  )
  configure({ notes: items.notes })
  expect(settings()).toMatchObject({ notes: ['for the host'] })
  expect(guests[0].wire.fromHost.join()).not.toContain('for the host')
})

test('a change of settings that arrives late does not bring its game back, or end a match', () => {
  const other = { ...lobby().world.room.games[0], id: 'other' }
  const { command, room, hostRefusals, start } = lobby(undefined, {}, [
    other,
    { ...other, id: 'tally' },
  ])
  command({ type: 'configure', game: 'tally', settings: {} })
  start()
  command({ type: 'configure', game: 'other', settings: {} })
  expect([room().game, room().match?.id, hostRefusals]).toEqual(['other', 1, ['stale', 'stale']])
})
