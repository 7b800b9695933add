import 'fake-indexeddb/auto'
import { readFileSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import { heldIn } from '../../src/engine/keys'
import { takeRoom } from '../../src/engine/room/snapshot'
import { roomView } from '../../src/engine/room/views'
import { games } from '../../src/host/games'
import { keptWriter, readKept } from '../../src/session/keptRoom'
import { giveUpSeat, savedSeats, standInKeys } from '../../src/session/seats'
import { deleteEverything } from '../../src/storage/backup'
import { writeLocal, writeLocals } from '../../src/storage/local'
import { seededRandom } from '../support/random'

afterEach(async () => {
  vi.restoreAllMocks()
  await deleteEverything()
})

/** A stand-in's rows as version 1 stored them, in a round of Spyfall. The file is never rewritten. */
async function stored() {
  const { savedAt, rows } = JSON.parse(
    readFileSync('tests/session/fixtures/stand-in-1.json', 'utf8'),
  )
  await writeLocals(rows)
  vi.spyOn(Date, 'now').mockReturnValue(savedAt)
  const [{ seat }] = await savedSeats()
  return { seat, kept: (await readKept(seat))! }
}

test('a stored checkpoint opens with its seats and its pack, and the stored seat is its host’s', async () => {
  const { seat, kept } = await stored()
  const environment = { games, random: seededRandom(1), onFault: expect.unreachable }
  const { snapshot } = kept.checkpoint
  const room = takeRoom(environment, { opening: 'carried-on', snapshot, content: kept.content })
  const { players, hostSeat, helm } = roomView(room, false)
  expect(players.map(({ name }) => name)).toEqual(['Hana', 'Ada', 'Ben'])
  expect(room.state.choice!.settings).toHaveProperty('locations.0.roles', ['Smuggler', 'Seal'])
  expect(heldIn(helm.reign, seat)).toContain(
    snapshot.members.find(({ id }) => id === hostSeat)!.token,
  )
})

test('content is written once, however many checkpoints follow', async () => {
  const { seat, kept } = await stored()
  const put = vi.spyOn(IDBObjectStore.prototype, 'put')
  const write = keptWriter(seat)
  for (const alone of [false, false, true])
    write({ ...kept, checkpoint: { ...kept.checkpoint, alone } })
  await expect.poll(async () => (await readKept(seat))!.checkpoint.alone).toBe(true)
  expect(put.mock.calls.filter(([{ id }]) => id === standInKeys(seat).content)).toHaveLength(1)
})

test.each(['left', 'removed', 'closed'] as const)(
  'a checkpoint is deleted after “%s”',
  async (reason) => {
    const { seat } = await stored()
    giveUpSeat(seat, reason)
    await expect.poll(() => readKept(seat)).toBeNull()
  },
)

test('a damaged checkpoint reads as none, and the seat is kept', async () => {
  const { seat, kept } = await stored()
  const checkpoint = { ...kept.checkpoint, snapshot: { version: 4 } }
  await writeLocal(standInKeys(seat).checkpoint, { version: 1, checkpoint })
  expect([await readKept(seat), await savedSeats()]).toMatchObject([null, [{ seat }]])
})
