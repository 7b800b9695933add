import { runClock } from '../clock'
import { DROPPED_AFTER_MS } from '../limits'
import type { SeatId } from '../player'
import { noteBreak } from '../room/helm'
import { markDropped, markPresent } from '../room/seats'
import { update, type Room } from '../room/state'
import type { Links } from './links'

/** How long a room that has moved waits for the last of its guests, before it plays on. */
export const ARRIVAL_PATIENCE_MS = 1200

/** Which guests have been heard lately. Times are host time. */
export class Attendance {
  /** By token, since a guest stays present for a while after its link has closed. */
  private readonly heard = new Map<string, { at: number; arrivals: number }>()

  /** In a room that has moved, guests count as present while they are on their way. */
  constructor(private readonly room: Room) {
    const { members, arrivals } = room.state
    for (const { token, presence } of members) {
      if (token && presence === 'present') this.heard.set(token, { at: room.hostTime, arrivals })
    }
  }

  /** True if the guest had not been heard lately. */
  hear(token: string, id: SeatId): boolean {
    const { room } = this
    const isNews = !this.heard.has(token)
    if (isNews) markPresent(room, id)
    this.heard.set(token, { at: room.hostTime, arrivals: room.state.arrivals })
    return isNews
  }

  /** Gives the time at which the next could have been silent for too long. */
  dropTheSilent(): number {
    const { room } = this
    let next = Infinity
    for (const [token, { at, arrivals }] of this.heard) {
      if (room.hostTime - at < DROPPED_AFTER_MS) {
        next = Math.min(next, at + DROPPED_AFTER_MS)
        continue
      }
      this.heard.delete(token)
      const member = room.state.members.find((one) => one.token === token)
      if (!member) continue
      markDropped(room, member.id, arrivals)
      noteBreak(room, member.id)
    }
    return next
  }

  /** True while a room that has moved still waits. Then its clock runs on, with no countdown. */
  awaitsArrivals(links: Links): boolean {
    const { room } = this
    const { members, clock } = room.state
    if (!room.arriving) return false
    const isMissing = members.some(
      ({ id, token, presence }) => token && presence === 'present' && !links.ofDevice(id),
    )
    if (isMissing && room.hostTime < ARRIVAL_PATIENCE_MS) return true
    if (room.arriving.running) update(room, { clock: runClock(clock, room.hostTime) })
    room.arriving = null
    return false
  }
}
