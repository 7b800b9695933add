import { roomTime } from '../engine/clock'
import type { Hub } from '../engine/hub/hub'
import { isTimed } from '../engine/room/match'
import { takeSnapshot } from '../engine/room/snapshot'
import type { Snapshot } from '../engine/room/snapshotFormat'
import { contentOf, type Choice, type RoomState } from '../engine/room/state'

/** A tap's views go first: its save waits until the screens have had the processor. */
const SAVE_AFTER_TAP_MS = 150
const SAVE_EVERY_MS = 1000

/** Each gives whether it was written. */
export interface RoomWriter {
  write(snapshot: Snapshot, content: Choice['content']): Promise<boolean>
  /** The room that was written last has run on to this time, and is otherwise as it was. */
  writeTime(roomTime: number): Promise<boolean>
}

export interface SaverListener {
  /** A write has ended, so the next can be planned. */
  free(): void
  /** Called once for each run of failures. */
  failed(): void
}

/** Decides when a room is saved, one write at a time. Times are host time. */
export class Saver {
  private wantedAt = Infinity
  private savedAt = 0
  private taps = -1
  private state: RoomState | undefined
  private writing: Promise<void> | null = null
  private failing = false

  constructor(
    private readonly hub: Hub,
    private readonly writer: RoomWriter,
    private readonly on: SaverListener,
  ) {}

  get dueAt(): number {
    return this.writing ? Infinity : this.wantedAt
  }

  /** Called after each of the hub's steps, and no later than `dueAt`. */
  consider(now: number): void {
    this.wantedAt = Math.min(this.wantedAt, this.nextSave(now))
    if (now >= this.dueAt) this.save(now)
  }

  /** Waits for the write in hand, and saves what has changed since, unless the room is closed. */
  async finish(): Promise<void> {
    await this.writing
    const { state, hostTime } = this.hub.room
    if (!state.closed && state !== this.state) this.save(hostTime)
    await this.writing
  }

  private nextSave(now: number): number {
    const { hub } = this
    const { room, taps } = hub
    const [soon, inTurn] = [now + SAVE_AFTER_TAP_MS, this.savedAt + SAVE_EVERY_MS]
    if (taps !== this.taps) return soon
    if (room.state !== this.state) return Math.max(soon, inTurn)
    if (room.state.clock.shift === null || !isTimed(room)) return Infinity
    // With the heartbeat, so that a quiet room wakes its device once a second and not twice.
    return Math.min(inTurn, hub.beatAt)
  }

  private save(now: number): void {
    const { room, taps } = this.hub
    const writing =
      room.state === this.state
        ? this.writer.writeTime(roomTime(room.state.clock, room.hostTime))
        : this.writer.write(takeSnapshot(room), contentOf(room))
    this.wantedAt = Infinity
    this.savedAt = now
    this.taps = taps
    this.state = room.state
    this.writing = writing
      .catch(() => false)
      .then((written) => {
        this.writing = null
        if (!written) this.state = undefined
        if (!written && !this.failing) this.on.failed()
        this.failing = !written
        this.on.free()
      })
  }
}
