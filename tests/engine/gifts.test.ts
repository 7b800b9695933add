import { expect, test } from 'vitest'
import { fetchContent } from '../../src/client/fetchContent'
import type { RoomClient } from '../../src/client/roomClient'
import { large } from '../../src/engine/content'
import { MAX_GIFTS_EACH } from '../../src/engine/limits'
import { lobby } from './tally'

const LONG = { words: Array.from({ length: 9000 }, (_, at) => `wörd ${at}`) }

function sharing() {
  const scene = lobby()
  const { world } = scene
  const timers = {
    now: () => world.timeline.now,
    after: (ms: number, run: () => void) => world.timeline.at(world.timeline.now + ms, run),
  }
  function give(client: RoomClient, value: object) {
    const content = large(value)
    client.command({ type: 'give', game: 'tally', name: 'Ours', size: 2, content })
    world.run(2000)
    return content.$content
  }
  function fetch(client: RoomClient, id: string, meanwhile = () => {}) {
    const text = fetchContent(client, id, timers)
    meanwhile()
    world.run(30_000)
    return text.then((whole) => whole && JSON.parse(whole))
  }
  return { ...scene, give, fetch }
}

test('the host’s gift reaches a guest whole, through a gap in their link', async () => {
  const { world, guests, give, fetch } = sharing()
  const [{ client, wire }] = guests
  const id = give(world.host, LONG)
  expect(client.view!.room.gifts).toEqual([
    { id, from: 'table', game: 'tally', name: 'Ours', size: 2 },
  ])
  const whole = await fetch(client, id, () => {
    world.run(100)
    wire.cut()
    world.run(4000)
    world.connect(client)
  })
  expect(whole).toEqual(LONG)
})

test('a guest’s gift can be fetched by the host alone, and only until it is taken back', async () => {
  const { world, guests, give, fetch, room } = sharing()
  const [ada, ben] = guests
  const id = give(ada.client, LONG)
  ben.client.command({ type: 'dropGift', id, from: ada.id })
  expect(await fetch(ben.client, id)).toBeNull()
  expect(await fetch(world.host, id)).toEqual(LONG)
  ada.client.command({ type: 'dropGift', id, from: ada.id })
  expect([await fetch(world.host, id), room().gifts]).toEqual([null, []])
})

test('the packs in play are not for a guest to fetch', async () => {
  const { command, guests, fetch } = sharing()
  const notes = large(['the roles'])
  command({ type: 'choose', game: 'tally', settings: { notes } })
  expect(await fetch(guests[0].client, notes.$content)).toBeNull()
})

test('a device has only a few things on offer, each once', () => {
  const { guests, give, room } = sharing()
  const ids = [1, 2, 3, 4, 4].map((number) => give(guests[0].client, { number }))
  expect(room().gifts.map(({ id }) => id)).toEqual(ids.slice(1, 1 + MAX_GIFTS_EACH))
})
