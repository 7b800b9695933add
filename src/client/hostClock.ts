import { SILENT_AFTER_MS } from '../engine/limits'

const SAMPLES_KEPT = 8
/** Bounds further apart than this come from a stall, and say nothing about the link's delay. */
const MAX_USEFUL_ROUND_TRIP_MS = 1000

/**
 * Works out host time from pings. A ping arrives after it was sent, so it gives the least that the
 * host's clock can be ahead; a pong gives the most. The estimate is midway between the tightest of
 * each, which is never worse than the shortest single round trip.
 */
export class HostClock {
  private lowerBounds: number[] = []
  private upperBounds: number[] = []
  private epoch: number | null = null
  private offset = 0
  private heardAt = 0

  /** False for a ping so late that it does not show that the link still works. */
  sample(ping: { at: number; epoch: number; maxOffset?: number }, now: number): boolean {
    if (ping.epoch !== this.epoch) this.reset()
    this.epoch = ping.epoch
    const { maxOffset } = ping
    // A bound that a newer one contradicts dates from before this device slept, or from drift.
    if (maxOffset !== undefined) {
      this.lowerBounds = this.lowerBounds.filter((bound) => bound <= maxOffset)
      this.upperBounds = [...this.upperBounds, maxOffset].slice(-SAMPLES_KEPT)
    }
    const minOffset = ping.at - now
    if (minOffset < Math.max(...this.lowerBounds) - SILENT_AFTER_MS) return false
    this.upperBounds = this.upperBounds.filter((bound) => bound >= minOffset - 1)
    this.lowerBounds = [...this.lowerBounds, minOffset].slice(-SAMPLES_KEPT)

    const lowest = Math.max(...this.lowerBounds)
    const span = Math.min(...this.upperBounds) - lowest
    this.offset = span <= MAX_USEFUL_ROUND_TRIP_MS ? lowest + span / 2 : lowest
    this.heardAt = now
    return true
  }

  /** For a new link, since the host behind it may have started afresh. */
  reset(): void {
    this.lowerBounds = []
    this.upperBounds = []
  }

  /** It stands still once the host is silent, since the host may be asleep. */
  hostTime(now: number): number {
    return Math.floor(Math.min(now, this.heardAt + SILENT_AFTER_MS) + this.offset)
  }
}
