import { MAX_GUEST_BURST_FRAMES } from '../engine/limits'
import type { Link, Undo } from './link'

const TALK = '~'
/** Follows the last frame. The far end hangs up on reading it, so it has read all before it. */
const HANG_UP = `${TALK}.`
/** How long a closed link waits for the far end to hang up. */
export const LINGER_MS = 3000
/** Stands in for a binary message, so that the room refuses it as it would any other nonsense. */
const NOT_TEXT = '?'

/** A link between two devices, which can also carry talk that the room never sees. */
export interface PeerLink extends Link {
  readonly closed: boolean
  /** The room's latest frame on this link, or null if it has sent none. */
  readonly lastSent: string | null
  say(text: string): void
  /** Talk that the listener turns down goes to the room as a frame, which cuts the sender off. */
  onTalk(listener: (text: string) => boolean): void
}

/** Owns an open data channel and its connection, and closes both in the end. */
export class ChannelLink implements PeerLink {
  closed = false
  lastSent: string | null = null
  private frameListeners: ((frame: string) => void)[] = []
  private closeListeners: (() => void)[] = []
  private talkListener: ((text: string) => boolean) | null = null
  /** Frames that wait for the first listener. Null once they have been handed over. */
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
    if (this.closed) return
    this.lastSent = frame
    this.transmit(frame)
  }

  say(text: string): void {
    if (!this.closed) this.transmit(TALK + text)
  }

  close(): void {
    if (this.closed) return
    this.frameListeners = []
    this.markClosed()
    this.linger = setTimeout(() => this.tearDown(), LINGER_MS)
    this.transmit(HANG_UP)
  }

  onFrame(listener: (frame: string) => void): Undo {
    this.frameListeners = [...this.frameListeners, listener]
    if (this.early?.length === 0) this.early = null
    else if (this.early) setTimeout(() => this.handOverEarly())
    return () => {
      this.frameListeners = this.frameListeners.filter((other) => other !== listener)
    }
  }

  onClose(listener: () => void): Undo {
    this.closeListeners.push(listener)
    if (this.closed) setTimeout(() => this.tellClosed())
    return () => {
      this.closeListeners = this.closeListeners.filter((other) => other !== listener)
    }
  }

  onTalk(listener: (text: string) => boolean): void {
    this.talkListener = listener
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
    if (text.startsWith(TALK) && this.talkListener?.(text.slice(TALK.length))) return
    if (this.early === null) for (const listener of this.frameListeners) listener(text)
    else if (this.early.push(text) > MAX_GUEST_BURST_FRAMES) this.tearDown()
  }

  private handOverEarly(): void {
    const frames = this.early ?? []
    this.early = null
    for (const frame of frames) for (const listener of this.frameListeners) listener(frame)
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
    this.talkListener = null
    queueMicrotask(() => this.tellClosed())
  }

  private tellClosed(): void {
    if (this.frameListeners.length > 0) this.handOverEarly()
    for (const listener of this.closeListeners.splice(0)) listener()
  }
}
