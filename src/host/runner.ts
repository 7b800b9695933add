import { Hub } from '../engine/hub/hub'
import type { Room } from '../engine/room/state'
import { AwakeClock, BEAT_MS } from './awakeClock'
import { ADMITTED, CLOSE, fromLine, toLine, type FromWorker, type ToWorker } from './messages'
import { Saver, type RoomWriter } from './saver'

export interface RoomStore extends RoomWriter {
  /** Gives whether the room can no longer be reopened from here. */
  discard(): Promise<boolean>
}

/** Runs a room inside the worker: gives its hub the time and a timer, posts its frames, saves it. */
export class Runner {
  private readonly hub: Hub
  private readonly saver: Saver | null
  private readonly clock = new AwakeClock({ monotonic: () => performance.now(), wall: Date.now })
  private lines: string[] = []
  private timer: ReturnType<typeof setTimeout> | undefined
  private timerAt = Infinity
  private ending: Promise<void> | null = null
  private leaving = false

  constructor(
    room: Room,
    private readonly store: RoomStore | null,
    private readonly post: (message: FromWorker) => void,
  ) {
    this.hub = new Hub(room, {
      send: (link, frame) => void this.lines.push(toLine(link, frame)),
      admitted: (link) => void this.lines.push(toLine(link, ADMITTED)),
      close: (link, reason) => void this.lines.push(toLine(link, CLOSE + (reason ?? ''))),
    })
    this.saver =
      store &&
      new Saver(this.hub, store, {
        free: () => this.step((now) => this.hub.tick(now)),
        failed: () => post({ type: 'save-failed' }),
      })
    this.step((now) => this.hub.tick(now))
  }

  take(message: ToWorker): void {
    const { hub } = this
    if (typeof message === 'string') this.step((now) => hub.receive(...fromLine(message), now))
    else if (message.type === 'open')
      this.step((now) => hub.open(message.link, message.trusted, now))
    else if (message.type === 'closed') hub.closed(message.link)
    else if (message.type === 'congestion') {
      this.step((now) => hub.setCongested(message.link, message.congested, now))
    } else if (message.type === 'stop') void this.end().then(() => this.post({ type: 'stopped' }))
  }

  private step(run: (now: number) => void): void {
    if (this.ending) return
    const { now, slept } = this.clock.read()
    try {
      if (slept) this.hub.woke(now)
      run(now)
    } finally {
      if (this.hub.room.state.closed) void this.end()
      else this.carryOn(now)
    }
  }

  private carryOn(now: number): void {
    this.flush()
    if (this.hub.room.state.move?.stage === 'given' && !this.leaving) void this.leave()
    const saver = this.leaving ? null : this.saver
    saver?.consider(now)
    const at = Math.min(now + BEAT_MS, this.hub.nextTick(), saver?.dueAt ?? Infinity)
    if (at >= this.timerAt) return
    clearTimeout(this.timer)
    this.timerAt = at
    this.timer = setTimeout(() => {
      this.timerAt = Infinity
      this.step((time) => this.hub.tick(time))
    }, at - now)
  }

  private flush(): void {
    if (this.lines.length === 0) return
    // JSON escapes its line breaks, so a frame is always one line.
    this.post(this.lines.join('\n'))
    this.lines = []
  }

  /** The word is said only once the save is gone, so a crash at any step leaves one room at most. */
  private async leave(): Promise<void> {
    this.leaving = true
    await this.saver?.finish()
    const isGone = (await this.store?.discard()) ?? true
    this.leaving = isGone
    this.step((now) => this.hub.depart(isGone, now))
  }

  /** A closed room is deleted before anyone is told, so the home screen never offers it back. */
  private end(): Promise<void> {
    clearTimeout(this.timer)
    return (this.ending ??= (async () => {
      // A room that was given away is deleted already, and another tab may be saving it by now.
      if (!this.leaving) {
        await this.saver?.finish()
        if (this.hub.room.state.closed) await this.store?.discard()
      }
      this.flush()
    })())
  }
}
