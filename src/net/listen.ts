import type { DataConnection, Peer } from 'peerjs'
import { MAX_UNNAMED_LINKS } from '../engine/limits'
import type { Reach } from '../engine/roomView'
import type { Link } from './link'
import { roomPeerId, takeOver, type MakePeer, type Route } from './peer'
import { Registration } from './registration'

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

/**
 * Keeps a room's code registered with the broker, for as long as it takes, and answers calls. It makes
 * one attempt at a time, since a second would take the id from the first.
 */
export class Listener {
  private peer: Peer | null = null
  private registration: Registration | null = null
  private timer: ReturnType<typeof setTimeout> | undefined
  private readonly calls = new Map<DataConnection, ReturnType<typeof setTimeout>>()
  private failures = 0
  private reach: Reach = 'trying'
  private phase: 'opening' | 'open' | 'resting' | 'closed' = 'resting'

  constructor(private readonly listening: Listening) {
    void this.open()
  }

  /** For when the device has woken or its network has changed: the broker may be back, or gone. */
  check(): void {
    if (this.phase === 'resting') void this.open()
    else this.registration?.check()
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
    const { code, token, onTaken } = this.listening
    const peer = prepared.makePeer(roomPeerId(code), token, prepared.route)
    this.peer = peer
    this.registration = new Registration(peer, {
      slow: () => this.reach === 'trying' && this.tell('slow'),
      registered: () => {
        this.phase = 'open'
        this.failures = 0
        this.tell('online')
      },
      silent: () => this.rest(this.phase === 'open' ? 'trying' : 'offline'),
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
    const restMs = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]
    this.timer = setTimeout(() => void this.open(), restMs)
    this.tell(reach)
  }

  private tell(reach: Reach): void {
    this.listening.onReach((this.reach = reach))
  }

  private hangUp(): void {
    clearTimeout(this.timer)
    this.registration?.stop()
    this.peer?.removeAllListeners()
    this.peer?.destroy()
    this.peer = this.registration = null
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
