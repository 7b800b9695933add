import { resumesIn } from '../clock'
import { drawSecret } from '../code'
import { STALE } from '../game'
import { readGuestFrame, type CheckedGuestFrame } from '../guestFrames'
import {
  DROPPED_AFTER_MS,
  HEARTBEAT_MS,
  MAX_CONTENT_CHARACTERS,
  MAX_GUEST_FRAME_BYTES,
  TICK_MS,
} from '../limits'
import { keepContent } from '../room/choice'
import { reviewOutside } from '../room/door'
import { act, nextDeadline, passDeadlines, resumeClock, type Outcome } from '../room/match'
import { runCommand } from '../room/runCommand'
import { markDropped, markPresent } from '../room/seats'
import type { Room, RoomState } from '../room/state'
import { exceedsBytes } from '../text'
import { countFrame, type Connection, type LinkId, type Port, type Client } from './connection'
import { Links } from './links'
import { isLagging, publish } from './publish'
import { attach, greet, QUICK_PINGS, reviewClients } from './clients'

/**
 * Joins a room to its links: frames in, views out. It has no timer. Every call brings the host
 * time, and whoever drives it calls `tick` no later than `nextTick()`.
 */
export class Hub {
  /** Counts the changes that were published at once, each of which is worth saving soon. */
  taps = 0
  private readonly links: Links
  /** By token, since a guest stays present for a while after its link has closed. */
  private readonly heard = new Map<string, { at: number; arrivals: number }>()
  private reviewed: RoomState | undefined
  private beatAt = 0
  private publishedAt = -TICK_MS
  private publishAt = Infinity

  constructor(
    readonly room: Room,
    port: Port,
  ) {
    this.links = new Links(port, drawSecret(room.random))
  }

  open(link: LinkId, trusted: boolean, now: number): void {
    this.links.open(link, trusted, now)
    this.tick(now)
  }

  closed(link: LinkId): void {
    this.links.all.delete(link)
  }

  setCongested(link: LinkId, congested: boolean, now: number): void {
    const connection = this.links.all.get(link)
    if (connection) connection.congested = congested
    if (!congested) this.publishAt = now
    this.tick(now)
  }

  receive(link: LinkId, text: string, now: number): void {
    this.catchUp(now)
    const connection = this.links.all.get(link)
    if (connection && !connection.superseded) this.read(connection, text, now)
    this.tick(now)
  }

  /** The host has slept. Its time stood still, so only the guests' clocks need putting right. */
  woke(now: number): void {
    this.room.hostTime = now
    this.links.epoch++
    for (const connection of this.links.all.values()) {
      if (!connection.client) continue
      Object.assign(connection.client, { quickPings: QUICK_PINGS, maxOffset: undefined })
      this.links.ping(connection, now)
    }
    if (resumesIn(this.room.state.clock, now) !== null) resumeClock(this.room)
    this.changed()
    this.tick(now)
  }

  tick(now: number): void {
    this.catchUp(now)
    const { room, links } = this
    if (room.state.closed) {
      for (const connection of links.all.values()) links.sendAway(connection, 'closed')
      return
    }
    const { members, remote, hostSeat, locked } = room.state
    const last = this.reviewed
    if (members !== last?.members || locked !== last.locked) reviewOutside(room)
    if (
      room.state.members !== last?.members ||
      remote !== last.remote ||
      hostSeat !== last.hostSeat
    ) {
      reviewClients(room, links)
      this.reviewed = room.state
    }
    if (now < this.publishAt) return
    this.publishAt = Infinity
    this.publishedAt = now
    publish(room, links)
  }

  nextTick(): number {
    const { shift } = this.room.state.clock
    const deadline = nextDeadline(this.room)
    const dueAt = deadline === null || shift === null ? Infinity : Math.ceil(deadline + shift)
    return Math.min(this.beatAt, this.publishAt, dueAt)
  }

  private catchUp(now: number): void {
    const { room } = this
    const before = room.state
    room.hostTime = now
    passDeadlines(room)
    if (now >= this.beatAt) this.beat(now)
    // While a stream flows, what time brings goes out with its next tick.
    if (room.state !== before && this.publishAt === Infinity) this.changed()
  }

  private beat(now: number): void {
    this.beatAt = now + HEARTBEAT_MS
    this.links.closeExpired(now)
    for (const connection of this.links.all.values()) this.links.ping(connection, now)
    for (const [token, { at, arrivals }] of this.heard) {
      if (now - at < DROPPED_AFTER_MS) {
        this.beatAt = Math.min(this.beatAt, at + DROPPED_AFTER_MS)
        continue
      }
      this.heard.delete(token)
      const member = this.room.state.members.find((one) => one.token === token)
      if (member) markDropped(this.room, member.id, arrivals)
    }
  }

  private read(connection: Connection, text: string, now: number): void {
    const { links, room } = this
    if (!connection.trusted) {
      if (isLagging(connection, now)) this.publishAt = now
      if (!countFrame(connection, now)) return links.sendAway(connection, 'flooding')
      if (exceedsBytes(text, MAX_GUEST_FRAME_BYTES)) return links.sendAway(connection, 'oversized')
    }
    const frame = readGuestFrame(text)
    if (typeof frame === 'string') return links.sendAway(connection, frame)
    if (connection.client) {
      this.hear(connection, connection.client, now)
      return this.take(connection, connection.client, frame)
    }
    if (frame.t === 'hello') greet(room, links, connection, frame)
    else if (frame.t === 'attach') attach(room, links, connection, frame.as)
    else return links.sendAway(connection, 'malformed')
    if (connection.client) this.hear(connection, connection.client, now)
    this.changed()
  }

  /** The host's own seat is never timed out: a busy page would drop it, with no link at fault. */
  private hear({ trusted }: Connection, { identity, viewer }: Client, now: number): void {
    if (trusted || identity.is !== 'device' || viewer.id === null) return
    if (!this.heard.has(identity.token)) {
      markPresent(this.room, viewer.id)
      this.changed()
    }
    this.heard.set(identity.token, { at: now, arrivals: this.room.state.arrivals })
  }

  private take(connection: Connection, client: Client, frame: CheckedGuestFrame): void {
    const { room, links } = this
    const { viewer } = client
    let outcome: Outcome = null
    if ('tap' in frame && frame.tap !== undefined) links.noteTap(client, frame.tap)
    if (frame.t === 'act') {
      const result = act(
        room,
        { seat: viewer.seat, steers: viewer.steers },
        frame.match,
        frame.action,
      )
      outcome = result.outcome
      if (result.stream) {
        this.publishAt = Math.min(this.publishAt, this.publishedAt + TICK_MS)
        // A stream that runs on past its moment is no news to its sender.
        if (outcome === STALE) return
      } else if (outcome === null) this.changed()
    } else if (frame.t === 'command') {
      outcome = runCommand(room, viewer, frame.command)
      if (outcome === null) this.changed()
    } else if (frame.t === 'content') {
      // The remote may have been taken back a moment ago. The command that follows is refused.
      client.upload = viewer.steers ? client.upload + frame.text : ''
      if (client.upload.length > MAX_CONTENT_CHARACTERS)
        return links.sendAway(connection, 'oversized')
      if (frame.more) return
      if (client.upload) keepContent(room, frame.id, client.upload)
      client.upload = ''
    } else if (frame.t === 'pong') {
      client.maxOffset = Math.ceil(room.hostTime - frame.at)
      if (client.quickPings-- > 0) links.ping(connection, room.hostTime)
    } else {
      links.sendAway(connection, 'malformed')
    }
    if (outcome !== null) links.send(connection, { t: 'refused', code: outcome })
  }

  private changed(): void {
    this.taps++
    this.publishAt = this.room.hostTime
  }
}
