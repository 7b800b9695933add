import type { Farewell } from '../commands'
import { inFrames } from '../content'
import {
  HELLO_TIMEOUT_MS,
  MAX_GUEST_BURST_FRAMES,
  MAX_HOST_FRAME_BYTES,
  MAX_UNNAMED_LINKS,
} from '../limits'
import type { SeatId } from '../player'
import { riderFrame, type HostFrame } from '../protocol'
import { TABLE_ID } from '../reign'
import { exceedsBytes } from '../text'
import {
  isCongested,
  tapToTell,
  type Client,
  type Connection,
  type LinkId,
  type Port,
} from './connection'

/** Leaves room in a frame for a rider's id. */
const PART_BYTES = MAX_HOST_FRAME_BYTES - 32

/** The links that are open to a room, and the frames that are not views. */
export class Links {
  readonly all = new Map<LinkId, Connection>()
  /** By token: the page that holds the seat, and its last tap that was read, on any of its links. */
  readonly lastTaps = new Map<string, { readonly page: string; tap: number }>()
  /** How often the host has slept. */
  epoch = 0
  private lastRider = 0

  constructor(
    readonly port: Port,
    readonly run: string,
  ) {}

  open(id: LinkId, trusted: boolean, now: number): void {
    // The oldest makes way, so that links which never speak cannot keep a real guest out.
    const unnamed = [...this.all.values()].filter((link) => !link.client && !link.trusted)
    if (unnamed[0] && unnamed.length >= MAX_UNNAMED_LINKS) this.close(unnamed[0])
    this.add({ id, trusted, via: null }, now)
  }

  /** A rider's id is below zero, where no link's is. */
  openRider(carrier: Connection, seat: SeatId, now: number): Connection {
    const { trusted } = carrier
    const rider = this.add({ id: --this.lastRider, trusted, via: { carrier, seat } }, now)
    carrier.riders.set(seat, rider)
    return rider
  }

  private add(link: Pick<Connection, 'id' | 'trusted' | 'via'>, now: number): Connection {
    const connection: Connection = {
      ...link,
      riders: new Map(),
      client: null,
      superseded: false,
      expiresAt: now + HELLO_TIMEOUT_MS,
      heardAt: now,
      congested: false,
      allowance: MAX_GUEST_BURST_FRAMES,
    }
    this.all.set(link.id, connection)
    return connection
  }

  /** The link of the device that the others know by this id. */
  ofDevice(id: SeatId): Connection | undefined {
    return [...this.all.values()].find(({ client }) => {
      return client && client.identity.is !== 'seat' && (client.viewer.id ?? TABLE_ID) === id
    })
  }

  write({ id, trusted, via }: Connection, text: string): void {
    const isWhole = trusted || !exceedsBytes(text, PART_BYTES)
    for (const frame of isWhole ? [text] : inFrames({ t: 'part' }, text, PART_BYTES)) {
      if (via) this.port.send(via.carrier.id, riderFrame(via.seat, frame))
      else this.port.send(id, frame)
    }
  }

  send(connection: Connection, frame: HostFrame): void {
    this.write(connection, JSON.stringify({ ...frame, tap: tapToTell(connection.client) }))
  }

  ping(connection: Connection, at: number): void {
    const { client } = connection
    if (!client || isCongested(connection)) return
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
    this.dropRiders(connection)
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
    this.close(connection, reason)
  }

  close(connection: Connection, reason?: Farewell): void {
    this.forget(connection)
    if (!connection.via) this.port.close(connection.id, reason)
  }

  forget(connection: Connection): void {
    this.all.delete(connection.id)
    this.dropRiders(connection)
    connection.via?.carrier.riders.delete(connection.via.seat)
  }

  private dropRiders({ riders }: Connection): void {
    for (const rider of riders.values()) this.forget(rider)
  }
}
