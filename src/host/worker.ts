import { drawSecret } from '../engine/code'
import type { Random } from '../engine/random'
import { openRoom, type Environment } from '../engine/room/open'
import { hasNewerGame, restoreRoom, takeRoom } from '../engine/room/snapshot'
import { findMember, type Room } from '../engine/room/state'
import { games } from './games'
import type { Beginning, FromWorker, ToWorker } from './messages'
import { PageStore } from './pageStore'
import { Runner } from './runner'

const environment: Environment = { games, random: cryptoRandom(), onFault: console.error }
const post = (message: FromWorker): void => postMessage(message)
let store: PageStore | null = null
let runner: Runner | undefined

function cryptoRandom(): Random {
  const pool = new Uint32Array(256)
  let left = 0
  return () => {
    if (left === 0) left = crypto.getRandomValues(pool).length
    return (pool[--left] ?? 0) / 2 ** 32
  }
}

function run(room: Room, secret: string, saves: boolean): void {
  store = saves ? new PageStore(secret, post) : null
  runner = new Runner(room, store, post)
  const { reign, pact, tableToken, hostSeat } = room.state
  const hostToken = findMember(room, hostSeat)?.token ?? null
  post({ type: 'ready', facts: { secret, reign, pact, tableToken, hostToken } })
}

function start(from: Beginning): void {
  if (typeof from === 'string' || 'opening' in from) {
    const room = typeof from === 'string' ? openRoom(environment) : takeRoom(environment, from)
    run(room, drawSecret(environment.random), from !== 'unsaved')
  } else if (hasNewerGame(games, from.snapshot)) post({ type: 'unavailable', reason: 'newer' })
  else run(restoreRoom(environment, from.snapshot, from.content), from.secret, true)
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if (typeof data === 'object' && data.type === 'start') start(data.from)
  else if (typeof data === 'object' && data.type === 'stored') store?.hear(data.done)
  else runner?.take(data)
})
