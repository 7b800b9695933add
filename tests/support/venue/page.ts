import { carryRiders } from '../../../src/client/riders'
import { RoomClient } from '../../../src/client/roomClient'
import { drawSecret } from '../../../src/engine/code'
import { takeRoom } from '../../../src/engine/room/snapshot'
import type { Room } from '../../../src/engine/room/state'
import { Device } from '../../../src/moving/device'
import type { Ground } from '../../../src/moving/ground'
import type { Spare } from '../../../src/net/spare'
import type { AirLink } from './air'
import type { Phone } from './phone'
import { SimulatedWorker } from './worker'

const WORKER_STARTS_MS = 120

/** One page load: the app's own client and device, on a ground that is simulated. */
export class Page {
  readonly client: RoomClient
  readonly device: Device<SimulatedWorker>
  readonly riders = new Map<string, RoomClient>()
  readonly links = new Set<AirLink>()
  readonly spares = new Set<Spare>()
  alive = true
  closedCleanly = false
  /** Timers that fell due while the phone was frozen. */
  readonly backlog: (() => void)[] = []

  constructor(readonly phone: Phone) {
    const { venue, name, watch, keyring, kept } = phone
    const ground: Ground<SimulatedWorker> = {
      now: () => this.now(),
      after: (ms, run) => this.after(ms, run),
      newPageId: () => drawSecret(venue.random).slice(0, 8),
      draw: () => drawSecret(venue.random).slice(0, 8),
      spares: venue.air.spares(this),
      keep: (next) => void (phone.kept = next),
      run: (given, then) =>
        this.after(WORKER_STARTS_MS, () => {
          const room = takeRoom(venue.environment, structuredClone(given))
          venue.onStart?.(room, given, this)
          then(new SimulatedWorker(room, this, false))
        }),
    }
    const who = { name, watch, code: null, games: venue.versions }
    this.client = new RoomClient({ ...who, token: keyring.token }, ground)
    this.device = new Device({ client: this.client, ground, keyring, who, kept })
    carryRiders(this.client, (rider, seat) => this.riders.set(seat, rider), ground)
  }

  host(room: Room) {
    this.device.host(
      new SimulatedWorker(room, this, true),
      room.state.hostSeat === null && this.phone.watch,
    )
  }

  now() {
    return this.phone.venue.timeline.now
  }

  after(ms: number, run: () => void) {
    const { timeline } = this.phone.venue
    let cancelled = false
    const fire = () => {
      if (cancelled || !this.alive) return
      if (this.phone.frozen) this.backlog.push(fire)
      else run()
    }
    const cancel = timeline.at(timeline.now + ms, fire)
    return () => void ((cancelled = true), cancel())
  }

  /** A reload closes its connections as it goes. A crash says nothing. */
  end(cleanly: boolean) {
    this.alive = false
    this.closedCleanly = cleanly
    for (const link of this.links) {
      link.outgoing.length = 0
      if (cleanly) link.close()
    }
  }
}
