import type { RoomClient } from '../client/roomClient'
import type { Link } from '../net/link'
import type { DialFailure, DialTrouble } from '../net/dial'
import { wait } from '../net/wait'

/** A spare opens in a few milliseconds or not at all, and saves a call if it does. */
export const SPARE_HEAD_START_MS = 300
export const REDIAL_MS = 1000
/** How long a link that has opened gets for the host's answer, before the next call. */
const ANSWER_MS = { first: 8000, again: 4000 }
/** A player hears what is wrong by now, even if the call that is under way may yet get through. */
const EXPLAIN_AFTER_MS = 8500
export const LOST_AFTER_MS = 10_000

/** A search goes on when it is `lost`. Only one that has never found the host can be `given-up`. */
export interface Search {
  readonly is: 'searching' | 'lost' | 'given-up'
  readonly problem: DialTrouble | null
}

export interface ConnectParts {
  readonly client: Pick<RoomClient, 'state' | 'view' | 'on'>
  /** Calls the room through the broker once. */
  call(signal: AbortSignal, onProgress: (soFar: DialTrouble) => void): Promise<Link | DialFailure>
  /** Takes each link that opens, and finds out who is at its far end. */
  onLink(link: Link): void
  /** Null while the host is in reach. */
  onSearch(search: Search | null): void
  /** How long to look for a room that has not let this client in yet. */
  readonly patienceMs: number
  /** A link that a scan has made, to try before any call. */
  readonly scanned?: Link
}

/**
 * Calls the room whenever a guest has no host, until `until` aborts, and says how that is going: the
 * one loop for joining and for coming back. The device tries its spares meanwhile.
 */
export function connect(parts: ConnectParts, until: AbortSignal): void {
  const { client } = parts
  let searching: AbortController | undefined

  function follow(scanned?: Link): void {
    if (until.aborted || client.state.is === 'ended') return
    if (client.state.is !== 'live') {
      if (!searching) void search((searching = new AbortController()), scanned)
      return
    }
    if (searching) parts.onSearch(null)
    searching?.abort()
    searching = undefined
  }

  async function search(control: AbortController, scanned?: Link): Promise<void> {
    const { signal } = control
    const giveUpAt = performance.now() + (client.view ? Infinity : parts.patienceMs)
    let status: Search = { is: 'searching', problem: null }
    let soFar: DialTrouble = 'slow'
    const tell = (change: Partial<Search>): void => {
      if (!signal.aborted) parts.onSearch((status = { ...status, ...change }))
    }
    const onProgress = (trouble: DialTrouble): void => {
      soFar = trouble
      if (trouble === 'slow' && !status.problem) tell({ problem: trouble })
    }
    tell({})
    void wait(EXPLAIN_AFTER_MS, signal).then(() => status.problem ?? tell({ problem: soFar }))
    void wait(LOST_AFTER_MS, signal).then(() => tell({ is: 'lost' }))
    if (client.view) await wait(SPARE_HEAD_START_MS, signal)
    for (; !signal.aborted; scanned = undefined) {
      const outcome = scanned ?? (await parts.call(signal, onProgress))
      if (typeof outcome !== 'string') {
        if (signal.aborted) return outcome.close()
        soFar = 'unreachable'
        parts.onLink(outcome)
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

  const unsubscribe = client.on('state', () => follow())
  until.addEventListener('abort', () => {
    unsubscribe()
    searching?.abort()
  })
  follow(parts.scanned)
}
