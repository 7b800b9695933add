import { createNanoEvents, type Unsubscribe } from 'nanoevents'
import type { Link } from '../net/link'
import { loopbackPair } from '../net/loopback'
import type { RestoreFault, RoomFacts, RoomKind } from './messages'
import { Relay, type Arrival } from './relay'
import { takeRoomLock } from './roomLock'
import { startWorker, type RoomWorker, type WorkerListener } from './roomWorker'
import { watchWorker, type Watchdog } from './watchdog'

export type OpeningFault = RestoreFault | 'other-tab' | 'no-worker'

/** A save failed; or the worker died, and the room runs on from its last save, or cannot. */
export type RoomTrouble = 'not-saved' | 'restarted' | 'lost'

/** The page's hold on a room that runs in a worker on this device. */
export interface HostedRoom extends RoomFacts {
  /** A link that the room trusts, for the host's own screen. */
  link(): Link
  admit(link: Link, arrival?: Arrival): void
  onTrouble(listener: (trouble: RoomTrouble) => void): Unsubscribe
  /** Ends the worker and its links. A room that was not closed first stays saved. */
  stop(): Promise<void>
}

export async function openHostedRoom(kind: RoomKind): Promise<HostedRoom | OpeningFault> {
  const unlock = kind === 'unsaved' ? () => undefined : await takeRoomLock()
  if (!unlock) return 'other-tab'

  let worker: RoomWorker | undefined
  let watchdog: Watchdog | undefined
  let stopping: Promise<void> | undefined
  let restarts = 0
  const relay = new Relay((message) => worker?.post(message))
  const events = createNanoEvents<{ trouble(trouble: RoomTrouble): void }>()
  const listener: WorkerListener = {
    lines(lines) {
      relay.deliver(lines)
      watchdog?.feed()
    },
    saveFailed: () => events.emit('trouble', 'not-saved'),
  }

  const first = await startWorker(kind, listener)
  if (typeof first === 'string') {
    unlock()
    return first
  }
  const { facts } = first
  use(first)

  function use(next: RoomWorker): void {
    worker = next
    watchdog = watchWorker(restarts, () => void restart())
    relay.replay()
  }

  /** The links are on the page and outlive a worker, so nobody has to join again. */
  async function restart(): Promise<void> {
    worker?.terminate()
    worker = undefined
    restarts++
    const next = kind === 'unsaved' ? 'none' : await startWorker('restored', listener)
    // If this room could never be saved, storage may hold an earlier one.
    const isSame = typeof next !== 'string' && next.facts.secret === facts.secret
    if (isSame && !stopping) use(next)
    else if (typeof next !== 'string') next.terminate()
    if (!stopping) events.emit('trouble', isSame ? 'restarted' : 'lost')
  }

  async function stop(): Promise<void> {
    watchdog?.stop()
    // A command that was sent just before this is still on its loopback link.
    await Promise.resolve()
    await worker?.stop()
    relay.close()
    unlock?.()
  }

  return {
    ...facts,
    link() {
      const [near, far] = loopbackPair()
      relay.admit(far, true)
      return near
    },
    admit: (link, arrival) => relay.admit(link, false, arrival),
    onTrouble: (listener) => events.on('trouble', listener),
    stop: () => (stopping ??= stop()),
  }
}
