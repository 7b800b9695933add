import { resumesIn } from '../clock'
import { drawSecret } from '../code'
import { STALE } from '../game'
import { readGuestFrame, type CheckedGuestFrame } from '../guestFrames'
import {
  HEARTBEAT_MS,
  MAX_CONTENT_CHARACTERS,
  MAX_GUEST_FRAME_BYTES,
  MAX_NOTE_BURST,
  MAX_NOTES_PER_SECOND,
  TICK_MS,
} from '../limits'
import { readRiderFrame, RIDER } from '../protocol'
import { keepContent, keepGuestContent } from '../room/choice'
import { reviewOutside } from '../room/door'
import { pickStandIns } from '../room/helm'
import { act, nextDeadline, passDeadlines, resumeClock, type Outcome } from '../room/match'
import { callOffMove, isMoving, reviewMove } from '../room/move'
import { clearTable } from '../room/riders'
import { runCommand } from '../room/runCommand'
import type { Room, RoomState } from '../room/state'
import { exceedsBytes } from '../text'
import { passNote, sendPiece } from './asides'
import { ARRIVAL_PATIENCE_MS, Attendance } from './attendance'
import { countFrame, type Connection, type LinkId, type Port, type Client } from './connection'
import { Links } from './links'
import { isLagging, publish } from './publish'
import { attach, greet, QUICK_PINGS, reviewClients } from './clients'
import { Succession } from './succession'

/**
 * Joins a room to its links: frames in, views out. It has no timer. Every call brings the host
 * time, and whoever drives it calls `tick` no later than `nextTick()`.
 */
export class Hub {
  /** Counts the changes that were published at once, each of which is worth saving soon. */
  taps = 0
  /** The host time of the next heartbeat. */
  beatAt = 0
  private readonly links: Links
  private readonly attendance: Attendance
  private readonly succession: Succession
  private reviewed: RoomState | undefined
  private publishedAt = -TICK_MS
  private publishAt = Infinity

  constructor(
    readonly room: Room,
    port: Port,
  ) {
    this.links = new Links(port, drawSecret(room.random))
    this.attendance = new Attendance(room)
    this.succession = new Succession(room, this.links)
  }

  open(link: LinkId, trusted: boolean, now: number): void {
    this.links.open(link, trusted, now)
    this.tick(now)
  }

  closed(link: LinkId): void {
    const connection = this.links.all.get(link)
    if (connection) this.links.forget(connection)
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

  /** Ends a move that has reached `given`. `saved` is whether this device can no longer reopen it. */
  depart(saved: boolean, now: number): void {
    this.catchUp(now)
    if (saved) return this.succession.depart()
    callOffMove(this.room)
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
    clearTable(room)
    const { members, remote, hostSeat, locked, asksFirst } = room.state
    const last = this.reviewed
    if (members !== last?.members || locked !== last.locked || asksFirst !== last.asksFirst) {
      reviewOutside(room)
    }
    if (
      room.state.members !== last?.members ||
      remote !== last.remote ||
      hostSeat !== last.hostSeat
    ) {
      reviewClients(room, links)
      this.reviewed = room.state
    }
    if (this.attendance.awaitsArrivals(links) || now < this.publishAt) return
    this.publishAt = Infinity
    this.publishedAt = now
    pickStandIns(room)
    publish(room, links)
    this.succession.publish()
  }

  nextTick(): number {
    if (this.room.arriving) return Math.min(this.beatAt, ARRIVAL_PATIENCE_MS)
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
    reviewMove(room)
    // While a stream flows, what time brings goes out with its next tick.
    if (room.state !== before && this.publishAt === Infinity) this.changed()
  }

  private beat(now: number): void {
    this.links.closeExpired(now)
    for (const connection of this.links.all.values()) {
      const { client } = connection
      if (client) client.notes = Math.min(MAX_NOTE_BURST, client.notes + MAX_NOTES_PER_SECOND)
      this.links.ping(connection, now)
    }
    this.beatAt = Math.min(now + HEARTBEAT_MS, this.attendance.dropTheSilent())
  }

  private read(connection: Connection, text: string, now: number): void {
    const { links, room } = this
    if (!connection.trusted) {
      if (isLagging(connection, now)) this.publishAt = now
      if (!countFrame(connection, now)) return links.sendAway(connection, 'flooding')
      if (exceedsBytes(text, MAX_GUEST_FRAME_BYTES)) return links.sendAway(connection, 'oversized')
    }
    if (text.startsWith(RIDER) && connection.client && !connection.via) {
      return this.readRider(connection, connection.client, text, now)
    }
    const frame = readGuestFrame(text)
    if (typeof frame === 'string') return links.sendAway(connection, frame)
    if (connection.client) {
      this.hear(connection, connection.client)
      return this.take(connection, connection.client, frame)
    }
    if (frame.t === 'hello') greet(room, links, connection, frame)
    else if (frame.t === 'attach') attach(room, links, connection, frame)
    else return links.sendAway(connection, 'malformed')
    if (connection.client) this.hear(connection, connection.client)
    this.changed()
  }

  /** What a seat sent before it was taken off this link is passed over. */
  private readRider(carrier: Connection, { viewer }: Client, text: string, now: number): void {
    const [seat, frame] = readRiderFrame(text)
    const isNew = frame.startsWith('{"t":"attach"') && viewer.carries.includes(seat)
    const known = carrier.riders.get(seat)
    if (isNew && known) this.links.forget(known)
    const rider = isNew ? this.links.openRider(carrier, seat, now) : known
    if (rider) this.read(rider, frame, now)
  }

  /** The host's own seat is never timed out: a busy page would drop it, with no link at fault. */
  private hear({ trusted }: Connection, { identity, viewer }: Client): void {
    if (trusted || identity.is !== 'device' || viewer.id === null) return
    if (this.attendance.hear(identity.token, viewer.id)) this.changed()
  }

  private take(connection: Connection, client: Client, frame: CheckedGuestFrame): void {
    const { room, links } = this
    const { viewer } = client
    let outcome: Outcome = null
    if ('tap' in frame && frame.tap !== undefined) links.noteTap(client, frame.tap)
    if (frame.t === 'act' && isMoving(room)) outcome = frame.tap === undefined ? null : 'moving'
    else if (frame.t === 'act') {
      const result = act(
        room,
        { seat: viewer.seat, id: viewer.id, steers: viewer.steers },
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
      const before = room.state
      outcome = runCommand(room, viewer, frame.command)
      if (outcome === null || room.state !== before) this.changed()
    } else if (frame.t === 'content') {
      client.upload = viewer.outside ? '' : client.upload + frame.text
      if (client.upload.length > MAX_CONTENT_CHARACTERS)
        return links.sendAway(connection, 'oversized')
      if (frame.more) return
      const keep = viewer.steers ? keepContent : keepGuestContent
      if (client.upload) keep(room, frame.id, client.upload)
      client.upload = ''
    } else if (frame.t === 'pong') {
      client.maxOffset = Math.ceil(room.hostTime - frame.at)
      if (client.quickPings-- > 0) links.ping(connection, room.hostTime)
    } else if (frame.t === 'tell') passNote(room, links, client, frame)
    else if (frame.t === 'want') sendPiece(room, links, connection, frame)
    else links.sendAway(connection, 'malformed')
    if (outcome !== null) links.send(connection, { t: 'refused', code: outcome })
  }

  private changed(): void {
    this.taps++
    this.publishAt = this.room.hostTime
  }
}
