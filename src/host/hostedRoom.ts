import { Listeners } from '../client/listeners'
import { RoomClient } from '../client/roomClient'
import type { SeatId } from '../engine/player'
import type { Link, Undo } from '../net/link'
import { loopbackPair } from '../net/loopback'
import type { FromWorker, RestoreFault, RoomOptions, ToWorker } from './messages'
import { Relay } from './relay'
import { takeRoomLock } from './roomLock'

/** How long a stop waits for the last save. Storage can hang, and leaving must not. */
const STOP_WAIT_MS = 3000

export class RoomUnavailable extends Error {
  constructor(readonly reason: RestoreFault | 'other-tab' | 'no-worker') {
    super(`The room could not be opened: ${reason}`)
  }
}

/** The page's hold on a room that runs in a worker on this device. */
export interface HostedRoom {
  /** Known to this room alone, and kept through a restore. It proves the room to the broker. */
  readonly secret: string
  /** A client for the host's own screen, or for a seat that lives on this device. */
  connect(as: 'host' | SeatId): RoomClient
  admit(link: Link): void
  onSaveTrouble(listener: () => void): Undo
  /** Ends the worker and its links. A room that was not closed first stays saved. */
  stop(): Promise<void>
}

export async function openHostedRoom(options: RoomOptions): Promise<HostedRoom> {
  const unlock = 'restore' in options || options.saved ? await takeRoomLock() : () => undefined
  if (!unlock) throw new RoomUnavailable('other-tab')
  try {
    return await startWorker(options, unlock)
  } catch (error) {
    unlock()
    throw error instanceof RoomUnavailable ? error : new RoomUnavailable('no-worker')
  }
}

async function startWorker(options: RoomOptions, unlock: Undo): Promise<HostedRoom> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  const post = (message: ToWorker): void => worker.postMessage(message)
  const relay = new Relay(post)
  const notices = new Listeners<Exclude<FromWorker, string>>()
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
    typeof data === 'string' ? relay.deliver(data) : notices.emit(data)

  const secret = await new Promise<string>((resolve, reject) => {
    worker.onerror = reject
    notices.add((notice) => {
      if (notice.type === 'ready') resolve(notice.secret)
      if (notice.type === 'unavailable') reject(new RoomUnavailable(notice.reason))
    })
    post({ type: 'start', options })
  }).catch((error: unknown) => {
    worker.terminate()
    throw error
  })

  async function stop(): Promise<void> {
    // A command that was sent just before this is still on its loopback link.
    await Promise.resolve()
    await new Promise<void>((resolve) => {
      notices.add((notice) => notice.type === 'stopped' && resolve())
      setTimeout(resolve, STOP_WAIT_MS)
      post({ type: 'stop' })
    })
    relay.close()
    worker.terminate()
    unlock()
  }
  let stopping: Promise<void> | undefined

  return {
    secret,
    connect(as) {
      const [near, far] = loopbackPair()
      const client = new RoomClient({ attach: as })
      relay.admit(far, true)
      client.adopt(near)
      return client
    },
    admit: (link) => relay.admit(link, false),
    onSaveTrouble: (listener) => notices.add(({ type }) => type === 'save-failed' && listener()),
    stop: () => (stopping ??= stop()),
  }
}
