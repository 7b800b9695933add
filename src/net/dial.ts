import type { Peer } from 'peerjs'
import type { Link } from './link'
import { roomPeerId, takeOver } from './peer'
import { BROKER_SLOW_MS, reachBroker, type Reaching } from './reachBroker'

export type DialFailure = 'no-internet' | 'no-room' | 'unreachable'
/** What is wrong with a call that has not ended: the broker is slow, or how it would fail now. */
export type DialTrouble = DialFailure | 'slow'

/** A broker says after 5 to 6 s that nobody has the id; a sleeping host says nothing at all. */
export const PATIENCE_MS = { 'no-room': 6500, unreachable: 15_000 }

export interface Dialling extends Omit<Reaching, 'onSlow'> {
  readonly code: string
  readonly signal: AbortSignal
  readonly onProgress?: (soFar: DialTrouble) => void
}

/** Calls a room once, through the broker, and hangs up on the broker however that ends. */
export async function dial(dialling: Dialling): Promise<Link | DialFailure> {
  const startedAt = performance.now()
  const peer = await reachBroker({ ...dialling, onSlow: () => dialling.onProgress?.('slow') })
  if (!peer) return 'no-internet'
  try {
    return await callHost(peer, dialling, performance.now() - startedAt)
  } finally {
    peer.destroy()
  }
}

/** The offer and the answer each cross the broker, which may be as slow with them as it was to open. */
function callHost(peer: Peer, dialling: Dialling, brokerMs: number): Promise<Link | DialFailure> {
  const { code, signal, onProgress } = dialling
  return new Promise((resolve) => {
    let stage: keyof typeof PATIENCE_MS = 'no-room'
    if (signal.aborted) return resolve(stage)
    const call = peer.connect(roomPeerId(code), { reliable: true, serialization: 'raw' })
    const connection = call.peerConnection
    let timer = setTimeout(giveUp, PATIENCE_MS[stage] + 2 * brokerMs)

    function finish(outcome: Link | DialFailure): void {
      clearTimeout(timer)
      connection.onsignalingstatechange = null
      signal.removeEventListener('abort', giveUp)
      resolve(outcome)
    }
    function giveUp(): void {
      finish(stage)
    }

    signal.addEventListener('abort', giveUp)
    if (brokerMs < BROKER_SLOW_MS) onProgress?.(stage)
    peer.on('error', ({ type }) => {
      if (type === 'peer-unavailable') finish('no-room')
      // Once the host has answered, the call can open without the broker.
      else if (stage !== 'unreachable') finish(type === 'webrtc' ? 'unreachable' : 'no-internet')
    })
    connection.onsignalingstatechange = () => {
      if (connection.signalingState !== 'stable') return
      connection.onsignalingstatechange = null
      stage = 'unreachable'
      clearTimeout(timer)
      timer = setTimeout(giveUp, PATIENCE_MS[stage])
      onProgress?.(stage)
    }
    call.on('open', () => finish(takeOver(call)))
    call.on('error', () => finish('unreachable'))
  })
}
