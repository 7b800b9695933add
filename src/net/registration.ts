import type { Peer } from 'peerjs'
import { BROKER_PATIENCE_MS, BROKER_SLOW_MS } from './reachBroker'

export const OPENING_BEAT_MS = 1000
export const BEAT_MS = 8000
/** Silence is counted in beats, so a page that was frozen does not blame it on the broker. */
const SILENT_BEATS = 3
/** How long the echo may take after a wake or a change of network, on a quick broker. */
export const CHECK_MS = 4000

const ECHO_ID = 'dc_echo'
/** It has the shape of an end of candidates, which any broker passes on. */
const ECHO = {
  type: 'CANDIDATE',
  payload: {
    type: 'data',
    connectionId: ECHO_ID,
    candidate: { candidate: '', sdpMid: '0', sdpMLineIndex: 0 },
  },
}

export interface RegistrationListener {
  slow(): void
  registered(): void
  /** It never was registered, or is no longer. */
  silent(): void
}

/**
 * Finds out whether the broker leads to this peer, by sending messages to its own id. Nothing else
 * tells: a socket can die with no event, PeerJS's heartbeat expects no answer, and a peer that takes
 * its id over from a dead socket gets no `open`.
 */
export class Registration {
  private readonly id: string
  private readonly startedAt = performance.now()
  /** Null until it is registered. */
  private openingMs: number | null = null
  private silentBeats = 0
  private beating = setInterval(() => this.beatWhileOpening(), OPENING_BEAT_MS)
  private checking: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly peer: Peer,
    private readonly on: RegistrationListener,
  ) {
    this.id = peer.id
    peer.on('open', () => this.hear())
    peer.socket.on('message', (message: { type?: unknown } | null) => {
      if (message?.type !== ECHO.type) return
      // PeerJS would keep each echo, for a connection that never comes.
      peer._getMessages(ECHO_ID)
      this.hear()
    })
  }

  /** Asks now, and waits less long than usual. */
  check(): void {
    if (this.openingMs === null) return
    this.checking ??= setTimeout(this.on.silent, CHECK_MS + 2 * this.openingMs)
    this.ask()
  }

  stop(): void {
    clearInterval(this.beating)
    clearTimeout(this.checking)
  }

  private beatWhileOpening(): void {
    const waitedMs = ++this.silentBeats * OPENING_BEAT_MS
    if (waitedMs >= BROKER_PATIENCE_MS) return this.on.silent()
    if (waitedMs === BROKER_SLOW_MS) this.on.slow()
    this.ask()
  }

  private beat(): void {
    if (++this.silentBeats >= SILENT_BEATS) this.on.silent()
    else this.ask()
  }

  private ask(): void {
    this.peer.socket.send({ ...ECHO, dst: this.id })
  }

  private hear(): void {
    clearTimeout(this.checking)
    this.checking = undefined
    this.silentBeats = 0
    if (this.openingMs !== null) return
    this.openingMs = performance.now() - this.startedAt
    clearInterval(this.beating)
    this.beating = setInterval(() => this.beat(), BEAT_MS)
    this.on.registered()
  }
}
