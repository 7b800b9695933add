import type { RoomClient } from '../client/roomClient'
import type { PeerLink } from '../net/channelLink'
import type { DialFailure } from '../net/dial'
import type { Spare } from '../net/guestSpare'
import { wait } from '../net/wait'

/** A spare opens in a few milliseconds or not at all, and saves a call if it does. */
export const SPARE_HEAD_START_MS = 300
export const REDIAL_MS = 1000
/** How long a link that has opened gets for the host's answer, before the next call. */
const ANSWER_MS = { first: 8000, again: 4000 }
/** A player hears what is wrong by now, even if the call that is under way may yet get through. */
const EXPLAIN_AFTER_MS = 8500
export const LOST_AFTER_MS = 10_000
/** How often a connected guest makes sure that it has a spare. */
export const UPKEEP_MS = 5000

/** A search goes on when it is `lost`. Only one that has never found the host can be `given-up`. */
export interface Search {
  readonly is: 'searching' | 'lost' | 'given-up'
  readonly problem: DialFailure | null
}

export interface ConnectParts {
  readonly client: Pick<RoomClient, 'state' | 'view' | 'link' | 'adopt' | 'on'>
  /** Calls the room through the broker once. */
  call(
    signal: AbortSignal,
    onProgress: (soFar: DialFailure) => void,
  ): Promise<PeerLink | DialFailure>
  agreeSpare(over: PeerLink, onLink: (link: PeerLink) => void): Spare
  /** Null while the host is in reach. */
  onSearch(search: Search | null): void
  /** How long to look for a room that has not let this client in yet. */
  readonly patienceMs: number
  /** A link that a scan has made, to try before any call. */
  readonly scanned?: PeerLink
}

/**
 * Keeps a guest linked to the host until `until` aborts: the one loop for joining and for coming
 * back, by a scan, the spare or the broker. Gives the way to hand it the link of a later scan.
 */
export function connect(parts: ConnectParts, until: AbortSignal): (link: PeerLink) => void {
  const { client } = parts
  const links = new WeakMap<object, PeerLink>()
  const liveLink = (): PeerLink | undefined => links.get(client.link ?? {})
  let searching: AbortController | undefined
  let spare: Spare | undefined
  let spareOver: PeerLink | undefined
  /** The spare was found unready at the last upkeep, and gets no more time at the next. */
  let overdue = false

  function adopt(link: PeerLink): void {
    if (until.aborted) return link.close()
    links.set(link, link)
    client.adopt(link)
    // The client can move from one link to another with no change of state.
    link.onClose(() => follow())
  }

  function follow(scanned?: PeerLink): void {
    if (until.aborted || client.state.is === 'ended') return
    if (client.state.is !== 'live') {
      // Its answer may have come since the search began.
      spare?.open()
      if (!searching) void search((searching = new AbortController()), scanned)
      return
    }
    if (searching) parts.onSearch(null)
    searching?.abort()
    searching = undefined
    // A spare that is opening outlasts the return of the same link: a device that wakes reads
    // heartbeats that had queued up, over a link that the host may long have closed.
    if (liveLink() !== spareOver) renewSpare()
  }

  async function search(control: AbortController, scanned?: PeerLink): Promise<void> {
    const { signal } = control
    const giveUpAt = performance.now() + (client.view ? Infinity : parts.patienceMs)
    let status: Search = { is: 'searching', problem: null }
    let soFar: DialFailure = 'no-internet'
    const tell = (change: Partial<Search>): void => {
      if (!signal.aborted) parts.onSearch((status = { ...status, ...change }))
    }
    overdue = false
    tell({})
    void wait(EXPLAIN_AFTER_MS, signal).then(() => status.problem ?? tell({ problem: soFar }))
    void wait(LOST_AFTER_MS, signal).then(() => tell({ is: 'lost' }))
    if (spare?.phase === 'opening') await wait(SPARE_HEAD_START_MS, signal)
    for (; !signal.aborted; scanned = undefined) {
      const outcome = scanned ?? (await parts.call(signal, (stage) => (soFar = stage)))
      if (typeof outcome !== 'string') {
        if (signal.aborted) return outcome.close()
        soFar = 'unreachable'
        adopt(outcome)
        const answerMs = client.view ? ANSWER_MS.again : ANSWER_MS.first
        await Promise.race([
          wait(answerMs, signal),
          new Promise<void>((closed) => outcome.onClose(closed)),
        ])
      }
      const problem = typeof outcome === 'string' ? outcome : 'unreachable'
      tell(performance.now() < giveUpAt ? { problem } : { problem, is: 'given-up' })
      if (status.is === 'given-up') return control.abort()
      await wait(REDIAL_MS, signal)
    }
  }

  function renewSpare(): void {
    const link = liveLink()
    if (!link || link.closed) return
    spare?.close()
    overdue = false
    spareOver = link
    spare = parts.agreeSpare(link, adopt)
  }

  const upkeep = setInterval(() => {
    if (searching) return
    const unready = spare?.phase !== 'ready'
    if ((unready && overdue) || liveLink() !== spareOver) renewSpare()
    else overdue = unready
  }, UPKEEP_MS)
  const unsubscribe = client.on('state', () => follow())
  until.addEventListener('abort', () => {
    clearInterval(upkeep)
    unsubscribe()
    searching?.abort()
    spare?.close()
  })
  follow(parts.scanned)
  return adopt
}
