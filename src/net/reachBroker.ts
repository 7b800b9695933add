import type { Peer } from 'peerjs'
import type { MakePeer, Route } from './peer'
import { drawToken } from './token'

/** The public broker can take 5 to 20 s to answer, so silence means slow before it means gone. */
export const BROKER_SLOW_MS = 4000
export const BROKER_PATIENCE_MS = 30_000
/** An attempt may have been lost with the network that it began on, so others follow it. */
export const NEXT_ATTEMPT_MS = 7000

export interface Reaching {
  readonly route: Route
  readonly makePeer: MakePeer
  readonly signal?: AbortSignal
  readonly onSlow?: () => void
}

/** Gets onto the broker as a caller, by whichever attempt opens first. The peer is the caller's to destroy. */
export function reachBroker({ route, makePeer, signal, onSlow }: Reaching): Promise<Peer | null> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve(null)
    const attempts = new Set<Peer>()
    const repeating = setInterval(attempt, NEXT_ATTEMPT_MS)
    const timers = [
      setTimeout(() => onSlow?.(), BROKER_SLOW_MS),
      setTimeout(giveUp, BROKER_PATIENCE_MS),
    ]

    function attempt(): void {
      const peer = makePeer(`parlour-guest-${drawToken()}`, drawToken(), route)
      attempts.add(peer)
      peer.on('open', () => finish(peer))
      peer.on('error', () => {
        attempts.delete(peer)
        peer.destroy()
        if (attempts.size === 0) giveUp()
      })
    }
    function finish(opened: Peer | null): void {
      clearInterval(repeating)
      for (const timer of timers) clearTimeout(timer)
      signal?.removeEventListener('abort', giveUp)
      for (const peer of attempts) {
        peer.removeAllListeners()
        if (peer !== opened) peer.destroy()
      }
      resolve(opened)
    }
    function giveUp(): void {
      finish(null)
    }

    signal?.addEventListener('abort', giveUp)
    attempt()
  })
}
