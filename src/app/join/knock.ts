import type { RoomClient } from '../../client/roomClient'
import type { Farewell } from '../../engine/commands'
import type { PeerLink } from '../../net/channelLink'
import type { DialFailure } from '../../net/dial'
import { wait } from '../../net/wait'

/** A player hears what is wrong by now, even if the call that is under way may yet get through. */
const EXPLAIN_AFTER_MS = 8500
export const KEEP_TRYING_MS = 60_000
const BETWEEN_CALLS_MS = 1000
const WELCOME_TIMEOUT_MS = 8000

export type Verdict = 'welcome' | 'silence' | Farewell

type Client = Pick<RoomClient, 'adopt' | 'view' | 'state' | 'onView' | 'onState'>

/** Says hello on a link, and waits for what the room makes of it. */
export function greet(client: Client, link: PeerLink, signal: AbortSignal): Promise<Verdict> {
  return new Promise((resolve) => {
    function finish(verdict: Verdict): void {
      for (const undo of undos.splice(0)) undo()
      if (verdict !== 'welcome') link.close()
      resolve(verdict)
    }
    function look(): void {
      if (client.state.is === 'ended') finish(client.state.reason)
      else if (client.view) finish('welcome')
    }
    const giveUp = (): void => finish('silence')
    const timer = setTimeout(giveUp, WELCOME_TIMEOUT_MS)
    signal.addEventListener('abort', giveUp)
    const undos = [
      client.onView(look),
      client.onState(look),
      link.onClose(giveUp),
      () => clearTimeout(timer),
      () => signal.removeEventListener('abort', giveUp),
    ]
    client.adopt(link)
  })
}

export interface Knocking {
  readonly call: (onProgress: (soFar: DialFailure) => void) => Promise<PeerLink | DialFailure>
  readonly greet: (link: PeerLink) => Promise<Verdict>
  readonly onFailure: (failure: DialFailure) => void
  readonly forMs: number
  readonly signal: AbortSignal
}

/** Calls until the room lets this guest in or refuses. Null if time runs out or it is aborted. */
export async function knock(knocking: Knocking): Promise<PeerLink | Farewell | null> {
  const { call, greet, onFailure, forMs, signal } = knocking
  const startedAt = performance.now()
  let soFar: DialFailure = 'no-internet'
  const explain = setTimeout(() => signal.aborted || onFailure(soFar), EXPLAIN_AFTER_MS)
  try {
    while (!signal.aborted && performance.now() - startedAt < forMs) {
      const outcome = await call((stage) => (soFar = stage))
      if (typeof outcome !== 'string') {
        if (signal.aborted) outcome.close()
        const verdict = signal.aborted ? 'silence' : await greet(outcome)
        if (verdict !== 'silence') return verdict === 'welcome' ? outcome : verdict
      }
      if (signal.aborted) break
      clearTimeout(explain)
      onFailure(typeof outcome === 'string' ? outcome : 'unreachable')
      await wait(BETWEEN_CALLS_MS, signal)
    }
    return null
  } finally {
    clearTimeout(explain)
  }
}
