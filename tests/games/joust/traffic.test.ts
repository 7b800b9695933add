import { expect, test } from 'vitest'
import type { Game } from '../../../src/engine/game'
import { byteLength } from '../../../src/engine/text'
import { joust } from '../../../src/games/joust/rules/game'
import { ROUND_MODE_IDS } from '../../../src/games/joust/rules/ids'
import type { PlayView } from '../../../src/games/joust/rules/shapes'
import { World } from '../../support/world'

const SECONDS = 30

/** A round of 20 in a real room. Gives each phone's bytes a second, both ways together. */
function playRound(forceOf: (phone: number) => number, gameMode = 'death-count') {
  const world = new World([joust as Game])
  const phones = Array.from({ length: 20 }, (_, at) => world.join(`Twenty characters ${at + 10}`))
  world.host.command({ type: 'choose', game: 'joust', settings: { gameMode, roundDuration: 60 } })
  world.host.command({ type: 'start', after: 0 })
  world.run()
  world.host.act({ type: 'beBase', round: 1, on: true })
  for (const { client } of phones) client.act({ type: 'ready', round: 1 })
  world.run(3000)

  const bytes = new Map(phones.map(({ wire }) => [wire, 0]))
  world.onSend = (wire, frame) => bytes.set(wire, (bytes.get(wire) ?? 0) + byteLength(frame))
  for (const { wire } of phones) {
    const { send } = wire.link
    wire.link.send = (frame) => (world.onSend?.(wire, frame), send(frame))
  }
  const newsBefore = phones[0].wire.news.length
  for (let tick = 0; tick < SECONDS * 10; tick++) {
    world.run(100)
    if (tick % 5 === 0) world.host.act({ type: 'take', round: 1, team: (tick / 5) % 2 })
    phones.forEach(({ client }, at) => {
      client.act({ type: 'move', at: client.roomTime(), force: forceOf(at) })
    })
  }
  expect(world.faults).toEqual([])
  return {
    cards: (world.host.view!.game as PlayView).cards ?? [],
    rates: phones.map(({ wire }) => bytes.get(wire)! / SECONDS),
    news: phones[0].wire.news.slice(newsBefore),
  }
}

test('with 20 players, a phone sends and receives at most 2 KB a second', () => {
  // The worst case: one phone is hurt all the time, while the others die as often as they can.
  const { cards, rates } = playRound((phone) => (phone === 0 ? 3.87 : 16.99 - phone * 0.41))
  expect(cards.every(({ deathCount }) => deathCount >= 2)).toBe(true)
  expect(Math.min(...rates)).toBeGreaterThan(500)
  expect(Math.max(...rates)).toBeLessThan(2000)
})

test.each(ROUND_MODE_IDS)('so it does in %s', (gameMode) => {
  const { rates } = playRound((phone) => (phone < 2 ? 1.9 : 6 - phone * 0.2), gameMode)
  expect(Math.max(...rates)).toBeGreaterThan(500)
  expect(Math.max(...rates)).toBeLessThan(2000)
})

test('a still player is sent nothing but the tempo while others take damage', () => {
  const { cards, news } = playRound((phone) => (phone === 0 ? 0.3 : 1.85))
  expect(cards[1].health).toBeLessThan(100)
  expect(new Set(news.flatMap(({ patch }) => Object.keys(patch.game)))).toEqual(new Set(['fast']))
})
