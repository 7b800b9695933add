import { openRoom, type Surroundings } from '../engine/room/open'
import { restoreRoom } from '../engine/room/snapshot'
import { cryptoRandom, drawSecret } from './cryptoRandom'
import { games } from './games'
import type { FromWorker, RoomOptions, ToWorker } from './messages'
import { Runner, type RoomStore } from './runner'

const surroundings: Surroundings = { games, random: cryptoRandom(), onFault: console.error }
const post = (message: FromWorker): void => postMessage(message)
// Solo play and the demo save nothing, and start without waiting for the database's code.
const loadStorage = () => import('./savedRoom')

let runner: Runner | undefined

function storeFor(secret: string): RoomStore {
  return {
    write: async (snapshot, changed) =>
      (await loadStorage()).writeSavedRoom({ secret, snapshot }, changed),
    discard: () => loadStorage().then((storage) => storage.discardSavedRoom(), console.error),
  }
}

async function start(options: RoomOptions): Promise<void> {
  if ('restore' in options) {
    const { readSavedRoom, readSavedSettings } = await loadStorage()
    const saved = await readSavedRoom()
    if (typeof saved === 'string') return post({ type: 'unavailable', reason: saved })
    const room = restoreRoom(surroundings, saved.snapshot, await readSavedSettings())
    runner = new Runner(room, storeFor(saved.secret), post)
    return post({ type: 'ready', secret: saved.secret })
  }
  const secret = drawSecret()
  const room = openRoom(surroundings, options.hostName)
  runner = new Runner(room, options.saved ? storeFor(secret) : null, post)
  post({ type: 'ready', secret })
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if (runner) runner.take(data)
  else if (typeof data === 'object' && data.type === 'start') start(data.options).catch(reportError)
})
