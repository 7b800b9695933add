import { createNanoEvents, type Unsubscribe } from 'nanoevents'
import type { Link } from '../net/link'
import { loopbackPair } from '../net/loopback'
import type { FromWorker, RestoreFault, RoomKind, ToWorker } from './messages'
import { Relay } from './relay'
import { takeRoomLock } from './roomLock'

/** How long a stop waits for the last save. Storage can hang, and leaving must not. */
const STOP_WAIT_MS = 3000

export type OpeningFault = RestoreFault | 'other-tab' | 'no-worker'
type Notice = Exclude<FromWorker, string>
type Notices = { [Type in Notice['type']]: (notice: Notice) => void }

/** The page's hold on a room that runs in a worker on this device. */
export interface HostedRoom {
  /** Known to this room alone, and kept through a restore. It proves the room to the broker. */
  readonly secret: string
  /** Opens the host's own seat, in a restored room that has one. */
  readonly hostToken: string | null
  /** A link that the room trusts: for the host's own screen, or a seat that lives on this device. */
  link(): Link
  admit(link: Link): void
  onSaveTrouble(listener: () => void): Unsubscribe
  /** Ends the worker and its links. A room that was not closed first stays saved. */
  stop(): Promise<void>
}

export async function openHostedRoom(kind: RoomKind): Promise<HostedRoom | OpeningFault> {
  const unlock = kind === 'unsaved' ? () => undefined : await takeRoomLock()
  if (!unlock) return 'other-tab'
  const room = await startWorker(kind, unlock).catch(() => 'no-worker' as const)
  if (typeof room === 'string') unlock()
  return room
}

async function startWorker(kind: RoomKind, unlock: () => void): Promise<HostedRoom | OpeningFault> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  const post = (message: ToWorker): void => worker.postMessage(message)
  const relay = new Relay(post)
  const notices = createNanoEvents<Notices>()
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
    typeof data === 'string' ? relay.deliver(data) : notices.emit(data.type, data)

  const first = await new Promise<Notice | null>((resolve) => {
    worker.onerror = () => resolve(null)
    notices.on('ready', resolve)
    notices.on('unavailable', resolve)
    post({ type: 'start', kind })
  })
  if (first?.type !== 'ready') {
    worker.terminate()
    return first?.type === 'unavailable' ? first.reason : 'no-worker'
  }

  async function stop(): Promise<void> {
    // A command that was sent just before this is still on its loopback link.
    await Promise.resolve()
    await new Promise((resolve) => {
      notices.on('stopped', resolve)
      setTimeout(resolve, STOP_WAIT_MS)
      post({ type: 'stop' })
    })
    relay.close()
    worker.terminate()
    unlock()
  }

  let stopping: Promise<void> | undefined
  return {
    secret: first.secret,
    hostToken: first.hostToken,
    link() {
      const [near, far] = loopbackPair()
      relay.admit(far, true)
      return near
    },
    admit: (link) => relay.admit(link, false),
    onSaveTrouble: (listener) => notices.on('save-failed', listener),
    stop: () => (stopping ??= stop()),
  }
}
