import { expect, test } from 'vitest'
import { large } from '../../src/engine/content'
import { MAX_PROGRAMME_MATCHES } from '../../src/engine/limits'
import { match, night } from './night'

function planned(...settings: ReturnType<typeof match>[]) {
  const scene = night()
  scene.command({ type: 'lineUp', name: 'Friday', settings })
  const ids = scene.room().programme!.items.map(({ id }) => id)
  return { ...scene, ids }
}

test('one start leads from each match to the next, with its own game and settings', () => {
  const { play, room, statuses, totals, guests } = planned(match(1500), match(2500, null, 'other'))
  expect([room().game, room().setup]).toEqual(['tally', { lengthMs: 1500 }])
  play(3, 2, 1)
  expect([room().match!.finished, statuses()]).toEqual([true, ['played', 'waiting']])
  play(1, 2, 2)
  expect([room().game, room().setup]).toEqual(['other', { lengthMs: 2500 }])
  expect([statuses(), totals()]).toEqual([
    ['played', 'played'],
    [2, 2, 1],
  ])
  expect(guests[0].client.view!.room.ledger.before).toEqual({ s1: 2, s2: 1, s3: 0 })
})

test('a second tap on Start does not cost the match after', () => {
  const { command, room, statuses } = planned(match(), match())
  command({ type: 'start', after: 0 })
  command({ type: 'start', after: 0 })
  expect([room().matches, statuses()]).toEqual([1, ['playing', 'waiting']])
})

test('a match that is ended before anything is decided gives no points, and is still next', () => {
  const { start, end, statuses, room } = planned(match(), match())
  start()
  end()
  expect([statuses(), room().evening]).toEqual([['waiting', 'waiting'], {}])
})

test('a start that is refused leaves the result on show', () => {
  const { play, start, room, hostRefusals } = planned(match(), match(1000, null, 'other'))
  play(1)
  start(['s1', 's2'])
  expect([hostRefusals, room().game, room().match]).toEqual([
    ['too-few-players'],
    'tally',
    { id: 1, finished: true },
  ])
})

test('matches are skipped, put back, moved, changed and added while one is played', () => {
  const { start, command, room, ids, hostRefusals } = planned(match(1), match(2), match(3))
  const lengths = () =>
    room().programme!.items.map(({ setup, status }) => `${setup.lengthMs} ${status}`)
  command({ type: 'configureItem', item: ids[0], settings: { lengthMs: 9000 } })
  start()
  command({ type: 'moveItem', item: ids[2], before: ids[1] })
  command({ type: 'skipItem', item: ids[1], skipped: true })
  command({ type: 'lineUp', name: null, settings: [match(4)] })
  command({ type: 'skipItem', item: ids[0], skipped: true })
  expect(lengths()).toEqual(['9000 playing', '3 waiting', '2 skipped', '4 waiting'])
  command({ type: 'skipItem', item: ids[1], skipped: false })
  command({ type: 'moveItem', item: ids[2], before: null })
  expect(lengths()).toEqual(['9000 playing', '2 waiting', '4 waiting', '3 waiting'])
  expect([hostRefusals, room().programme!.name]).toEqual([['stale'], 'Friday'])
})

test('heats count as one match, ranked by their sum', () => {
  const { play, statuses, totals, room, end } = planned(match(1000, 3), match())
  play(3, 2, 1)
  end()
  play(1, 3, 2)
  expect([statuses(), room().programme!.items[0].done]).toEqual([['waiting', 'waiting'], 2])
  play(1, 3, 2)
  expect([statuses(), totals(), room().ledger.matches.length]).toEqual([
    ['played', 'waiting'],
    [0, 2, 0],
    1,
  ])
  play(3, 2, 1)
  expect(totals()).toEqual([2, 3, 0])
})

test('heats that were played still count when the programme is dropped', () => {
  const { play, command, totals, room } = planned(match(1000, 3))
  play(3, 2, 1)
  command({ type: 'dropProgramme' })
  play(3, 2, 1)
  expect([totals(), room().programme]).toEqual([[4, 2, 0], null])
})

test('a game cannot be chosen past a programme, and can once it has been dropped', () => {
  const { command, room } = planned(match())
  command({ type: 'choose', game: 'other', settings: {} })
  expect(room().game).toBe('tally')
  command({ type: 'dropProgramme' })
  command({ type: 'choose', game: 'other', settings: {} })
  expect(room().game).toBe('other')
})

test('a programme is saved with its content, even for matches that are not next', () => {
  const { command, world, room, play } = night()
  const later = { ...match(), settings: { lengthMs: 500, notes: large(['kept']) } }
  command({ type: 'lineUp', name: 'Friday', settings: [match(), later] })
  play(1)
  world.restartHost()
  expect(room().programme!.items.map(({ status }) => status)).toEqual(['played', 'waiting'])
  command({ type: 'start', after: 1 })
  expect(world.room.state.choice!.settings).toMatchObject({ notes: ['kept'] })
})

test('the remote can send a programme that is too long for one frame, and none past the limit', () => {
  const { command, guests, world, room } = night()
  const [{ client, refusals, id }] = guests
  command({ type: 'giveRemote', to: id })
  const long = { ...match(), settings: { filler: 'x'.repeat(300) } }
  client.command({
    type: 'lineUp',
    name: 'Long',
    settings: Array(MAX_PROGRAMME_MATCHES).fill(long),
  })
  client.command({ type: 'lineUp', name: null, settings: [match()] })
  client.command({ type: 'lineUp', name: 'Bad', settings: [match(-1)] })
  client.command({ type: 'lineUp', name: 'Bad', settings: 'nonsense' })
  world.run(1000)
  expect(refusals).toEqual(['programme-full', 'bad-settings', 'bad-settings'])
  expect(room().programme!.items).toHaveLength(MAX_PROGRAMME_MATCHES)
})
