import { createNanoEvents, type Unsubscribe } from 'nanoevents'
import { MAX_GUEST_BURST_FRAMES } from '../engine/limits'
import type { Link, LinkEvents } from './link'

/** Follows the last frame. The far end hangs up on reading it, so it has read all before it. */
const HANG_UP = '~.'
/** How long a closed link waits for the far end to hang up. */
export const LINGER_MS = 3000
/** Stands in for a binary message, so that the room refuses it as it would any other nonsense. */
const NOT_TEXT = '?'

/** Owns an open data channel and its connection, and closes both in the end. */
export class ChannelLink implements Link {
  closed = false
  private readonly listeners = createNanoEvents<LinkEvents>()
  /** Frames that wait for the first listener. Null once they have been delivered. */
  private early: string[] | null = []
  private linger: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly connection: RTCPeerConnection,
    private readonly channel: RTCDataChannel,
  ) {
    channel.onopen = null
    channel.onmessage = ({ data }) => this.receive(typeof data === 'string' ? data : NOT_TEXT)
    channel.onclose = () => this.tearDown()
    // A failed connection never recovers, though its channel goes on reading `open`.
    connection.onconnectionstatechange = () => {
      if (connection.connectionState === 'failed') this.tearDown()
    }
  }

  get bufferedAmount(): number {
    return this.channel.bufferedAmount
  }

  send(frame: string): void {
    if (!this.closed) this.transmit(frame)
  }

  close(): void {
    if (this.closed) return
    this.listeners.events.frame = []
    this.markClosed()
    this.linger = setTimeout(() => this.tearDown(), LINGER_MS)
    this.transmit(HANG_UP)
  }

  onFrame(listener: (frame: string) => void): Unsubscribe {
    if (this.early?.length === 0) this.early = null
    else if (this.early) setTimeout(() => this.deliverEarly())
    return this.listeners.on('frame', listener)
  }

  onClose(listener: () => void): Unsubscribe {
    if (this.closed) setTimeout(() => this.tellClosed())
    return this.listeners.on('close', listener)
  }

  private transmit(text: string): void {
    try {
      this.channel.send(text)
    } catch {
      // A frame went missing, so the pipe is no longer reliable.
      this.tearDown()
    }
  }

  private receive(text: string): void {
    if (text === HANG_UP) return this.tearDown()
    if (this.closed) return
    if (this.early === null) this.listeners.emit('frame', text)
    else if (this.early.push(text) > MAX_GUEST_BURST_FRAMES) this.tearDown()
  }

  private deliverEarly(): void {
    const frames = this.early ?? []
    this.early = null
    for (const frame of frames) this.listeners.emit('frame', frame)
  }

  private tearDown(): void {
    clearTimeout(this.linger)
    this.channel.onmessage = this.channel.onclose = null
    this.connection.onconnectionstatechange = null
    this.connection.close()
    if (!this.closed) this.markClosed()
  }

  private markClosed(): void {
    this.closed = true
    queueMicrotask(() => this.tellClosed())
  }

  private tellClosed(): void {
    if (this.listeners.events.frame?.length) this.deliverEarly()
    this.listeners.emit('close')
    this.listeners.events.close = []
  }
}
