import type { Hub } from '../engine/hub/hub'
import { isTimed } from '../engine/room/match'
import { takeSnapshot } from '../engine/room/snapshot'
import type { Snapshot } from '../engine/room/snapshotFormat'
import { contentOf, type Choice, type RoomState } from '../engine/room/state'
import { BEAT_MS } from './awakeClock'

/** A tap's views go first: its save waits until the screens have had the processor. */
const SAVE_AFTER_TAP_MS = 150
/** With a beat's slack, a running clock is saved at least once a second. */
const SAVE_EVERY_MS = 1000 - BEAT_MS

export type WriteRoom = (snapshot: Snapshot, content: Choice['content']) => Promise<boolean>

/** Decides when a room is saved, one write at a time. Times are host time. */
export class Saver {
  dueAt = Infinity
  private savedAt = 0
  private taps = -1
  private state: RoomState | undefined
  private writing: Promise<void> | null = null
  private failing = false

  constructor(
    private readonly hub: Hub,
    private readonly write: WriteRoom,
    /** Called once for each run of failures. */
    private readonly onFailure: () => void,
  ) {}

  /** Called after each of the hub's steps, and no later than `dueAt`. */
  consider(now: number): void {
    if (this.writing) return
    const { room, taps } = this.hub
    const running = room.state.clock.shift !== null && isTimed(room)
    const soon = now + SAVE_AFTER_TAP_MS
    if (taps !== this.taps) this.dueAt = Math.min(this.dueAt, soon)
    else if (running || room.state !== this.state) {
      this.dueAt = Math.min(this.dueAt, Math.max(soon, this.savedAt + SAVE_EVERY_MS))
    }
    if (now >= this.dueAt) this.save(now)
  }

  /** Waits for the write in hand, and saves what has changed since, unless the room is closed. */
  async finish(): Promise<void> {
    await this.writing
    const { state, hostTime } = this.hub.room
    if (!state.closed && state !== this.state) this.save(hostTime)
    await this.writing
  }

  private save(now: number): void {
    const { room, taps } = this.hub
    this.dueAt = Infinity
    this.savedAt = now
    this.taps = taps
    this.state = room.state
    this.writing = this.write(takeSnapshot(room), contentOf(room))
      .catch(() => false)
      .then((written) => {
        this.writing = null
        if (!written) this.state = undefined
        if (!written && !this.failing) this.onFailure()
        this.failing = !written
      })
  }
}
