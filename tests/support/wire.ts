import type { Link } from '../../src/net/link'
import type { Timeline } from './timeline'

type Side = 'host' | 'guest'
/** A frame, or null for the close that follows the last one. */
type Parcel = string | null

export interface HostEnd {
  receive(frame: string): void
  closed(): void
}

/** A link in memory, on a hand-moved clock. It keeps order, and can be slow, stalled or cut. */
export class Wire {
  /** Every frame that the host has put on it. */
  readonly fromHost: string[] = []
  delay: () => number = () => 0
  open = true
  stalled = false
  /** Frames on their way, in either direction. */
  inFlight = 0
  private dead = false
  private readonly queues = { host: [] as Parcel[], guest: [] as Parcel[] }
  private readonly arrivesAt = { host: 0, guest: 0 }
  private readonly frameListeners = new Set<(frame: string) => void>()
  private readonly closeListeners = new Set<() => void>()

  constructor(
    private readonly timeline: Timeline,
    private readonly host: HostEnd,
  ) {}

  /** The guest's end. */
  readonly link: Link = {
    bufferedAmount: 0,
    send: (frame) => this.post('host', frame),
    close: () => this.close(),
    onFrame: (listener) => listen(this.frameListeners, listener),
    onClose: (listener) => listen(this.closeListeners, listener),
  }

  /** The frames from the host, but for its heartbeat. */
  get news() {
    return this.fromHost.map((frame) => JSON.parse(frame)).filter(({ t }) => t !== 'ping')
  }

  sendFromHost(frame: string) {
    this.fromHost.push(frame)
    this.post('guest', frame)
  }

  close() {
    this.post('host', null)
    this.post('guest', null)
    this.open = false
  }

  /** Holds all frames, as an outage does, until `heal`. */
  stall() {
    this.stalled = true
  }

  heal() {
    this.stalled = false
    for (const side of ['host', 'guest'] as const) {
      for (const parcel of this.queues[side].splice(0)) this.deliver(side, parcel)
    }
  }

  /** Dies with no event at either end. */
  cut() {
    this.dead = true
    this.open = false
  }

  private post(to: Side, parcel: Parcel) {
    if (!this.open) return
    this.inFlight++
    this.arrivesAt[to] = Math.max(this.arrivesAt[to], this.timeline.now + this.delay())
    this.timeline.at(this.arrivesAt[to], () => this.deliver(to, parcel))
  }

  private deliver(to: Side, parcel: Parcel) {
    if (this.dead) return
    if (this.stalled) return void this.queues[to].push(parcel)
    this.inFlight--
    if (to === 'host') return parcel === null ? this.host.closed() : this.host.receive(parcel)
    if (parcel === null) this.closeListeners.forEach((listener) => listener())
    else this.frameListeners.forEach((listener) => listener(parcel))
  }
}

function listen<Listener>(listeners: Set<Listener>, listener: Listener) {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}
