import { expect, test } from 'vitest'
import { large } from '../../src/engine/content'
import { MAX_PLAYERS } from '../../src/engine/limits'
import { joust } from '../../src/games/joust/rules/game'
import { spyfall } from '../../src/games/spyfall/rules/game'
import { models } from '../simulator/models'
import { seededRandom } from '../support/random'
import { TABLE } from '../support/rules'
import type { Phone } from '../support/venue/phone'
import type { Venue } from '../support/venue/venue'
import { gathered, overhear } from './scene'

const isCheckpoint = (frame: string) => frame.startsWith('{"t":"checkpoint"')

/** Random play by everyone, at the pace of Joust's readings. */
function playFor(venue: Venue, model, ms: number, random = seededRandom(1), isDone = () => false) {
  for (let passed = 0; passed < ms && !isDone(); passed += 100) {
    for (const { client, view } of venue.phones.filter(({ isAwake }) => isAwake)) {
      const action = view.game && model.move(view.game, view.me, client.roomTime(), random)
      if (action && model.game.isStream?.(action)) client.stream(action)
      else if (action && random() < 0.2) client.act(action)
    }
    venue.run(100)
  }
}

test.each(models)(
  'in $game.id, a stand-in is sent the same checkpoints whatever the secrets are',
  (model) => {
    const sent = [false, true].map((isTwin) => {
      const { venue, host, guests, start } = gathered(undefined, { games: [model.game] })
      const frames = overhear(guests[0])
      start(model.settings(seededRandom(2)))
      playFor(venue, model, 5000)
      const { room } = host.worker!
      const { match, choice } = room.state
      const state = model.twin(match!.state, TABLE, choice!.settings, seededRandom(3))
      expect([match!.counted, JSON.stringify(state) === JSON.stringify(match!.state)]).toEqual([
        false,
        false,
      ])
      if (isTwin) room.state = { ...room.state, match: { ...match!, state } }
      venue.command({ type: 'lock', locked: true })
      venue.command({ type: 'move', to: guests[3].id })
      return [frames.filter(isCheckpoint), guests[3].kept]
    })
    expect(sent[0][1]).toMatchObject({ checkpoint: { snapshot: { locked: true, match: null } } })
    expect(sent[1]).toEqual(sent[0])
  },
)

test.each(models)(
  'with 20 guests, $game.id’s checkpoints cost a stand-in under 200 B/s',
  (model) => {
    const names = Array.from({ length: MAX_PLAYERS }, (_, at) => `Player number ${at}`)
    const { venue, host, guests, start } = gathered(names, { games: [model.game], hostName: null })
    const settings = {
      ...(model.settings(seededRandom(2)) as object),
      ...(model.game === joust && { roundCount: 10 }),
    }
    start(settings)
    venue.run(5000)
    const frames = overhear(guests[0])
    const startedAt = venue.timeline.now
    for (let turn = 0; turn < 12; turn++) {
      playFor(venue, model, 10_000, seededRandom(turn))
      const { game, me, room } = host.view
      const action = model.hostMove(game, me)
      if (room.match!.finished) start(settings)
      else if (action && turn % 2) host.client.act(action)
    }
    const checkpoints = frames.filter(isCheckpoint)
    const bytesPerSecond = (checkpoints.join('').length * 1000) / (venue.timeline.now - startedAt)
    console.log(
      `${model.game.id}: ${checkpoints.length} checkpoints, ${bytesPerSecond.toFixed(0)} B/s`,
    )
    expect(checkpoints.length).toBeGreaterThan(1)
    expect(bytesPerSecond).toBeLessThan(200)
  },
)

test('a large pack comes in pieces, goes on after a break, and is not sent twice', () => {
  const { venue, guests, start } = gathered(['Ada'])
  const [ada] = guests
  const notes = ['é'.repeat(1_000_000)]
  const frames = overhear(ada)
  start({ notes: large(notes) })
  for (let cuts = 0; cuts < 3; cuts++) {
    venue.run(700)
    ;(ada.client.link as { fail(): void }).fail()
  }
  venue.run(15_000)
  expect(Object.values(ada.kept!.content)).toEqual([JSON.stringify(notes)])
  expect(frames.join('').length).toBeLessThan(1_200_000)
})

function joustWithOneRoundPlayed() {
  const scene = gathered(undefined, { games: [joust, spyfall] })
  const { venue, host, guests } = scene
  const model = {
    game: joust,
    move: ({ phase, round }, { seat }, at) =>
      phase === 'ready'
        ? { type: 'ready', round }
        : { type: 'move', at, force: seat === 's2' ? 17 : 0 },
  }
  scene.start({ gameMode: 'death-count', roundCount: 3, roundDuration: 30 })
  const game = ({ view }: Phone) => view.game as { round; phase; scoreboard }
  playFor(venue, model, 60_000, undefined, () => game(host).round === 2)
  const totals = (phone: Phone) =>
    game(phone).scoreboard.rows.map(({ seat, totalPoints }) => [seat, totalPoints])
  const before = totals(host)
  playFor(venue, model, 20_000, undefined, () => game(host).phase === 'play')
  host.kill()
  scene.carryOn(guests[0])
  return { ...scene, game, totals, before }
}

test('Joust goes on at the round that was in play, with the totals of those before', () => {
  const { venue, guests, game, totals, before } = joustWithOneRoundPlayed()
  expect(guests[3].view.room.carriesOn).toBe(1)
  venue.command({ type: 'start', after: 1 })
  expect([game(guests[3]).round, totals(guests[3])]).toEqual([2, before])
})

test('with other settings Joust starts afresh, and what was played stays on the evening’s table', () => {
  const { venue, guests, start, game } = joustWithOneRoundPlayed()
  const { evening } = guests[3].view.room
  expect(Object.values(evening).some((points) => points > 0)).toBe(true)
  start({ gameMode: 'classic' })
  expect(game(guests[3]).round).toBe(1)
  venue.command({ type: 'end', match: 2 })
  expect(guests[3].view.room.evening).toEqual(evening)
})
