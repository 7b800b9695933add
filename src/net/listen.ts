import type { DataConnection, Peer } from 'peerjs'
import { MAX_UNNAMED_LINKS } from '../engine/limits'
import type { Link } from './link'
import { roomPeerId, takeOver, type MakePeer, type Route } from './peer'

export type Reach = 'trying' | 'online' | 'offline'

/** A reloaded host takes its id over but may get no `open`; the next try gets one. */
export const OPEN_PATIENCE_MS = [3000, 6000, 12_000]
export const RETRY_MS = [500, 1000, 2000, 4000]
export const CALL_TIMEOUT_MS = 20_000

export interface Listening {
  readonly code: string
  /** Proves to the broker that the id is still this room's, after a reload. */
  readonly token: string
  /** Asked again for each try. Null while no broker is known. */
  readonly prepare: () => Promise<{ route: Route; makePeer: MakePeer } | null>
  readonly onLink: (link: Link) => void
  readonly onReach: (reach: Reach) => void
  readonly onTaken: () => void
}

/** Keeps a room's code registered with the broker, for as long as it takes, and answers calls. */
export class Listener {
  private peer: Peer | null = null
  private timer: ReturnType<typeof setTimeout> | undefined
  private readonly calls = new Map<DataConnection, ReturnType<typeof setTimeout>>()
  private failures = 0
  private silences = 0
  private phase: 'opening' | 'open' | 'resting' | 'closed' = 'resting'

  constructor(private readonly listening: Listening) {
    void this.open()
  }

  /** Cuts short the rest between two tries, when the network may be back. */
  hurry(): void {
    if (this.phase === 'resting') void this.open()
  }

  close(): void {
    this.phase = 'closed'
    this.hangUp()
    for (const call of this.calls.keys()) this.drop(call)
  }

  private async open(): Promise<void> {
    clearTimeout(this.timer)
    this.phase = 'opening'
    const prepared = await this.listening.prepare()
    if (this.phase !== 'opening') return
    if (!prepared) return this.rest('offline')
    const { code, token, onReach, onTaken } = this.listening
    const peer = prepared.makePeer(roomPeerId(code), token, prepared.route)
    this.peer = peer
    this.timer = setTimeout(
      () => this.rest(this.silences++ + this.failures === 0 ? 'trying' : 'offline'),
      step(OPEN_PATIENCE_MS, this.silences),
    )
    peer.on('open', () => {
      clearTimeout(this.timer)
      this.phase = 'open'
      this.failures = this.silences = 0
      onReach('online')
    })
    peer.on('connection', (call) => this.answer(call))
    peer.on('call', (call) => call.close())
    peer.on('error', ({ type }) => {
      // These two are about one caller, not about the broker.
      if (type === 'webrtc' || type === 'peer-unavailable') return
      const taken = type === 'unavailable-id'
      this.rest(this.failures === 0 && (taken || this.phase === 'open') ? 'trying' : 'offline')
      if (taken) onTaken()
    })
  }

  private rest(reach: Reach): void {
    this.hangUp()
    this.phase = 'resting'
    this.timer = setTimeout(() => void this.open(), step(RETRY_MS, this.failures++))
    this.listening.onReach(reach)
  }

  private hangUp(): void {
    clearTimeout(this.timer)
    this.peer?.removeAllListeners()
    this.peer?.destroy()
    this.peer = null
  }

  private answer(call: DataConnection): void {
    // The caller picks these, and any other choice loses, reorders or hoards frames.
    if (call.serialization !== 'raw' || !call.reliable) return call.close()
    const [oldest] = this.calls.keys()
    if (oldest && this.calls.size >= MAX_UNNAMED_LINKS) this.drop(oldest)
    this.calls.set(
      call,
      setTimeout(() => this.drop(call), CALL_TIMEOUT_MS),
    )
    call.on('error', () => this.drop(call))
    call.on('open', () => {
      const link = takeOver(call)
      this.drop(call)
      this.listening.onLink(link)
    })
  }

  private drop(call: DataConnection): void {
    clearTimeout(this.calls.get(call))
    this.calls.delete(call)
    call.close()
  }
}

function step(steps: readonly number[], index: number): number | undefined {
  return steps[Math.min(index, steps.length - 1)]
}
