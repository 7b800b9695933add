import 'fake-indexeddb/auto'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { passDeadlines, resumeClock } from '../../src/engine/room/match'
import { restoreRoom } from '../../src/engine/room/snapshot'
import { SNAPSHOT_VERSION } from '../../src/engine/room/snapshotFormat'
import { gameView, roomView } from '../../src/engine/room/views'
import { locationName } from '../../src/games/spyfall/ui/packs/names'
import { games } from '../../src/host/games'
import { PageStore } from '../../src/host/pageStore'
import {
  discardSavedRoom,
  peekSavedRoom,
  readSavedRoom,
  readSavedContent,
  readWholeRoom,
  storeForWorker,
  writeSavedRoom,
} from '../../src/host/savedRoom'
import { deleteEverything } from '../../src/storage/backup'
import { deleteLocal, writeLocals } from '../../src/storage/local'
import { seededRandom } from '../support/random'

// Each fixture is a room as one version saved it in the middle of a game. None is ever rewritten.
// Those in `release/` hold whole devices, and are opened in a browser by releaseRooms.spec.ts.
const FOLDER = new URL('fixtures/', import.meta.url)
const files = readdirSync(FOLDER).filter((file) => file.endsWith('.json'))

test('each version has a saved room for each game', () => {
  for (let version = 1; version <= SNAPSHOT_VERSION; version++) {
    for (const game of ['spyfall', 'joust', 'typing']) {
      expect(files).toContain(`v${version}-${game}.json`)
    }
  }
})

/** What a view no longer has, or has in another form. */
const RETIRED = ['oneShot', 'twoSpies']

test('each game’s present version has a saved room', () => {
  const saved = files.map((file) => JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8')))
  for (const { id, version } of games) {
    expect(saved.map(({ rows }) => rows.room.snapshot.game)).toContainEqual(
      expect.objectContaining({ id, version }),
    )
  }
})

/** Spyfall's built-in locations were once named in the view. An id must stand for the same name. */
function withNames(view) {
  return { ...view, places: view.places?.map((one) => ({ ...one, name: locationName(one) })) }
}

test.each(files)('%s opens with its seats and its game, and plays on', async (file) => {
  const text = readFileSync(new URL(file, FOLDER), 'utf8')
  const { rows } = JSON.parse(text)
  const { shows } = JSON.parse(text, (key, value) => (RETIRED.includes(key) ? undefined : value))
  await writeLocals(rows)
  const saved = await readSavedRoom()
  if (typeof saved === 'string') throw new Error(`The room is ${saved}`)
  const faults: unknown[] = []
  const environment = { games, random: seededRandom(1), onFault: (error) => faults.push(error) }
  const room = restoreRoom(environment, saved.snapshot, (await readSavedContent(saved))!)

  expect(roomView(room).players.map(({ name }) => name)).toEqual(['Ada', 'Ben', 'Cy'])
  expect(withNames(gameView(room, { seat: 's1', steers: false }))).toMatchObject(shows)
  resumeClock(room)
  room.hostTime += 3_600_000
  passDeadlines(room)
  expect(withNames(gameView(room, { seat: 's1', steers: false }))).not.toMatchObject(shows)
  expect(faults).toEqual([])
})

test('no room, a damaged one and a discarded one are each named', async () => {
  await writeLocals({ room: { secret: 7 } })
  expect(await readSavedRoom()).toBe('damaged')
  await discardSavedRoom()
  expect(await readSavedRoom()).toBe('none')
})

function typingRoom() {
  vi.stubGlobal('navigator', {})
  const { rows } = JSON.parse(
    readFileSync(new URL(`v${SNAPSHOT_VERSION}-typing.json`, FOLDER), 'utf8'),
  )
  return { room: rows.room, content: rows['room-settings'] }
}

test('content is written once, and again after storage has been cleared under the room', async () => {
  const { room, content } = typingRoom()
  await discardSavedRoom()
  const put = vi.spyOn(IDBObjectStore.prototype, 'put')
  const contentWrites = () => put.mock.calls.filter(([{ id }]) => id === 'room-settings').length
  for (let save = 0; save < 3; save++) await writeSavedRoom(room, content)
  expect(contentWrites()).toBe(1)
  await deleteEverything()
  await writeSavedRoom(room, content)
  expect([contentWrites(), await readSavedContent(room)]).toEqual([2, content])
})

test('a room that lacks part of its settings is not offered', async () => {
  const { room, content } = typingRoom()
  await discardSavedRoom()
  await writeSavedRoom(room, content)
  expect(await peekSavedRoom()).toMatchObject({ players: 3 })
  await deleteLocal('room-settings')
  expect(await peekSavedRoom()).toBeNull()
})

test('a worker saves through the page, sends its content once, and is answered in turn', async () => {
  const { room, content } = typingRoom()
  await discardSavedRoom()
  const [serve, requests] = [storeForWorker(), [] as object[]]
  const store = new PageStore(room.secret, ({ request }) => {
    requests.push(request)
    void serve(structuredClone(request)).then((done) => store.hear(done))
  })
  const before = Date.now()
  expect(await store.write(room.snapshot, content)).toBe(true)
  await deleteEverything()
  expect(await store.write(room.snapshot, content)).toBe(true)
  expect(requests.map((request) => 'content' in request)).toEqual([true, false])
  expect(await readWholeRoom()).toMatchObject({ ...room, content })
  expect((await peekSavedRoom())!.savedAt).toBeGreaterThanOrEqual(before)

  const both = Promise.all([store.write(room.snapshot, content), store.discard()])
  expect([await both, await readWholeRoom()]).toEqual([[true, true], 'none'])
})

test('a room that has only run on is saved by its time alone, and opens at that time', async () => {
  const { room, content } = typingRoom()
  const later = room.snapshot.roomTime + 5000
  const timeOf = async () => (await readWholeRoom()).snapshot.roomTime
  await discardSavedRoom()
  const serve = storeForWorker()
  await serve({ type: 'write', room, content })
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockClear()
  await serve({ type: 'time', roomTime: later })
  expect([put.mock.calls.map(([{ id }]) => id), await timeOf()]).toEqual([['room-time'], later])

  await deleteEverything()
  await serve({ type: 'time', roomTime: later + 1000 })
  expect(await timeOf()).toBe(later + 1000)

  // That time belongs neither to a later save, nor to another room that stands at the same time.
  await writeSavedRoom({ ...room, snapshot: { ...room.snapshot, roomTime: later + 1200 } }, content)
  expect(await timeOf()).toBe(later + 1200)
  await writeSavedRoom({ ...room, secret: 'another' }, content)
  expect(await timeOf()).toBe(room.snapshot.roomTime)
})

test('version 1 of the room’s time opens, and a damaged one costs only that time', async () => {
  const { room, content } = typingRoom()
  const { secret, snapshot } = room
  const time = { version: 1, secret, from: snapshot.roomTime, roomTime: 99_000, savedAt: 7 }
  await writeSavedRoom(room, content)
  await writeLocals({ 'room-time': time })
  expect(await readSavedRoom()).toMatchObject({ savedAt: 7, snapshot: { roomTime: 99_000 } })
  await writeLocals({ 'room-time': { ...time, roomTime: 'soon' } })
  expect(await readSavedRoom()).toMatchObject({ snapshot })
})
