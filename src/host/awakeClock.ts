/** The clock must be read at least this often, so that a longer gap can only be a sleep. */
export const BEAT_MS = 1000
const SLEEP_GAP_MS = 2000

export interface DeviceClocks {
  monotonic(): number
  wall(): number
}

/**
 * Counts the time for which the host has been awake. A frozen page shows as a gap on the monotonic
 * clock. A sleeping device stops that clock too, and shows as a gap on the wall clock alone.
 */
export class AwakeClock {
  private awakeMs = 0
  private monotonic: number
  private wall: number

  constructor(private readonly clocks: DeviceClocks) {
    this.monotonic = clocks.monotonic()
    this.wall = clocks.wall()
  }

  read(): { now: number; slept: boolean } {
    const monotonic = this.clocks.monotonic()
    const wall = this.clocks.wall()
    const passed = monotonic - this.monotonic
    const slept = Math.max(passed, wall - this.wall) > SLEEP_GAP_MS
    if (!slept) this.awakeMs += passed
    this.monotonic = monotonic
    this.wall = wall
    return { now: Math.floor(this.awakeMs), slept }
  }
}
