import type { Farewell } from '../commands'
import { HELLO_TIMEOUT_MS, MAX_GUEST_BURST_FRAMES, MAX_UNNAMED_LINKS } from '../limits'
import type { HostFrame } from '../protocol'
import { tapToTell, type Client, type Connection, type LinkId, type Port } from './connection'

/** The links that are open to a room, and the frames that are not views. */
export class Links {
  readonly all = new Map<LinkId, Connection>()
  /** By token: the page that holds the seat, and its last tap that was read, on any of its links. */
  readonly lastTaps = new Map<string, { readonly page: string; tap: number }>()
  /** How often the host has slept. */
  epoch = 0

  constructor(
    readonly port: Port,
    readonly run: string,
  ) {}

  open(id: LinkId, trusted: boolean, now: number): void {
    // The oldest makes way, so that links which never speak cannot keep a real guest out.
    const unnamed = [...this.all.values()].filter((link) => !link.client && !link.trusted)
    if (unnamed[0] && unnamed.length >= MAX_UNNAMED_LINKS) this.close(unnamed[0])
    this.all.set(id, {
      id,
      trusted,
      client: null,
      superseded: false,
      expiresAt: now + HELLO_TIMEOUT_MS,
      heardAt: now,
      congested: false,
      allowance: MAX_GUEST_BURST_FRAMES,
    })
  }

  send(connection: Connection, frame: HostFrame): void {
    this.port.send(connection.id, JSON.stringify({ ...frame, tap: tapToTell(connection.client) }))
  }

  ping(connection: Connection, at: number): void {
    const { client } = connection
    if (!client || connection.congested) return
    this.send(connection, { t: 'ping', at, epoch: this.epoch, maxOffset: client.maxOffset })
    client.maxOffset = undefined
  }

  noteTap(client: Client, tap: number): void {
    const { identity } = client
    const last = identity.is === 'device' && this.lastTaps.get(identity.token)
    if (last) last.tap = tap
    client.untoldTap = tap
  }

  /** Leaves the closing to the guest, which then never sees a moment with no link. */
  supersede(connection: Connection, now: number): void {
    connection.client = null
    connection.superseded = true
    connection.expiresAt = now + HELLO_TIMEOUT_MS
  }

  closeExpired(now: number): void {
    for (const connection of this.all.values()) {
      if (!connection.client && now >= connection.expiresAt) this.close(connection)
    }
  }

  sendAway(connection: Connection, reason: Farewell): void {
    this.send(connection, { t: 'bye', reason })
    this.close(connection, true)
  }

  private close(connection: Connection, forGood = false): void {
    this.all.delete(connection.id)
    this.port.close(connection.id, forGood)
  }
}
