import type { Link } from './link'
import { roomPeerId, takeOver, type MakePeer, type Route } from './peer'
import { drawToken } from './token'

/** What a call is waiting for, named by what it means if that never comes. */
export type DialFailure = 'no-internet' | 'no-room' | 'unreachable'

/** A broker says after 5 to 6 s that nobody has the id; a sleeping host says nothing at all. */
export const PATIENCE_MS: Record<DialFailure, number> = {
  'no-internet': 6000,
  'no-room': 6500,
  unreachable: 15_000,
}

export interface Dialling {
  readonly route: Route
  readonly code: string
  readonly makePeer: MakePeer
  readonly signal: AbortSignal
  readonly onProgress?: (failureSoFar: DialFailure) => void
}

/** Calls a room once, through the broker, and hangs up on the broker however that ends. */
export function dial(dialling: Dialling): Promise<Link | DialFailure> {
  const { route, code, makePeer, signal, onProgress } = dialling
  return new Promise((resolve) => {
    let stage: DialFailure = 'no-internet'
    if (signal.aborted) return resolve(stage)
    const peer = makePeer(`parlour-guest-${drawToken()}`, drawToken(), route)
    let timer: ReturnType<typeof setTimeout> | undefined
    let finished = false

    function finish(outcome: Link | DialFailure): void {
      if (finished) return
      finished = true
      clearTimeout(timer)
      signal.removeEventListener('abort', giveUp)
      peer.destroy()
      resolve(outcome)
    }
    function giveUp(): void {
      finish(stage)
    }
    function reach(next: DialFailure): void {
      if (finished) return
      stage = next
      clearTimeout(timer)
      timer = setTimeout(giveUp, PATIENCE_MS[stage])
      onProgress?.(stage)
    }

    signal.addEventListener('abort', giveUp)
    reach('no-internet')
    peer.on('error', ({ type }) => {
      if (type === 'peer-unavailable') finish('no-room')
      // Once the host has answered, the call can open without the broker.
      else if (stage !== 'unreachable') finish(type === 'webrtc' ? 'unreachable' : 'no-internet')
    })
    peer.once('open', () => {
      reach('no-room')
      const call = peer.connect(roomPeerId(code), { reliable: true, serialization: 'raw' })
      const connection = call.peerConnection
      connection.onsignalingstatechange = () => {
        if (connection.signalingState !== 'stable') return
        connection.onsignalingstatechange = null
        reach('unreachable')
      }
      call.on('open', () => finish(takeOver(call)))
      call.on('error', () => finish('unreachable'))
    })
  })
}
