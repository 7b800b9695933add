import { drawSecret } from '../engine/code'
import type { Random } from '../engine/random'
import { openRoom, type Environment } from '../engine/room/open'
import { hasNewerGame, restoreRoom, takeRoom } from '../engine/room/snapshot'
import { findMember, type Room } from '../engine/room/state'
import { games } from './games'
import type { FromWorker, RoomKind, ToWorker } from './messages'
import { Runner, type RoomStore } from './runner'

const environment: Environment = { games, random: cryptoRandom(), onFault: console.error }
const post = (message: FromWorker): void => postMessage(message)
// Solo play and the demo save nothing, and start without waiting for the database's code.
const loadStorage = () => import('./savedRoom')
let runner: Runner | undefined

function cryptoRandom(): Random {
  const pool = new Uint32Array(256)
  let left = 0
  return () => {
    if (left === 0) left = crypto.getRandomValues(pool).length
    return (pool[--left] ?? 0) / 2 ** 32
  }
}

function storeFor(secret: string): RoomStore {
  return {
    write: async (snapshot, content) =>
      (await loadStorage()).writeSavedRoom({ secret, snapshot }, content),
    discard: () =>
      loadStorage().then(
        (storage) => storage.discardSavedRoom(),
        // Code that never loaded has saved nothing.
        () => true,
      ),
  }
}

function run(room: Room, secret: string, saves: boolean): void {
  runner = new Runner(room, saves ? storeFor(secret) : null, post)
  const { reign, pact, tableToken, hostSeat } = room.state
  const hostToken = findMember(room, hostSeat)?.token ?? null
  post({ type: 'ready', facts: { secret, reign, pact, tableToken, hostToken } })
}

async function start(kind: RoomKind): Promise<void> {
  if (kind !== 'restored') {
    const room = typeof kind === 'string' ? openRoom(environment) : takeRoom(environment, kind)
    return run(room, drawSecret(environment.random), kind !== 'unsaved')
  }
  const { readSavedRoom, readSavedContent } = await loadStorage()
  const saved = await readSavedRoom()
  if (typeof saved === 'string') return post({ type: 'unavailable', reason: saved })
  if (hasNewerGame(games, saved.snapshot)) return post({ type: 'unavailable', reason: 'newer' })
  const content = await readSavedContent(saved)
  if (!content) return post({ type: 'unavailable', reason: 'damaged' })
  run(restoreRoom(environment, saved.snapshot, content), saved.secret, true)
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if (runner) runner.take(data)
  else if (typeof data === 'object' && data.type === 'start') start(data.kind).catch(reportError)
})
