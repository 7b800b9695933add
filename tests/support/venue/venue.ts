import type { Command } from '../../../src/engine/commands'
import type { Game } from '../../../src/engine/game'
import type { Random } from '../../../src/engine/random'
import { openRoom, type Environment } from '../../../src/engine/room/open'
import type { GivenRoom } from '../../../src/engine/room/snapshot'
import type { Room } from '../../../src/engine/room/state'
import { seededRandom } from '../random'
import { Timeline } from '../timeline'
import { Air } from './air'
import type { Page } from './page'
import { Phone } from './phone'
import type { SimulatedWorker } from './worker'

const REDIAL_MS = 2000

/** Phones on one network, each with the app's own device, client and hub, on a hand-moved clock. */
export class Venue {
  readonly timeline = new Timeline()
  readonly phones: Phone[] = []
  readonly faults: unknown[] = []
  readonly random: Random
  readonly air: Air
  readonly environment: Environment
  readonly versions: Record<string, number>
  onStart?: (room: Room, given: GivenRoom, page: Page) => void
  onStep?: (worker: SimulatedWorker) => void
  /** The host that the broker knows by the room's code. */
  private registered: SimulatedWorker | null = null

  constructor(
    games: readonly Game[],
    { seed = 1, hostName = null as string | null, broker = false } = {},
  ) {
    this.random = seededRandom(seed)
    this.air = new Air(this.timeline, this.random)
    this.environment = { games, random: this.random, onFault: (error) => this.faults.push(error) }
    this.versions = Object.fromEntries(games.map(({ id, version }) => [id, version]))
    const room = openRoom(this.environment)
    const first = new Phone(this, hostName ?? 'Table', hostName === null)
    if (hostName === null) first.keyring = { ...first.keyring, token: room.state.tableToken }
    this.phones.push(first)
    first.open()
    first.page.host(room)
    if (broker) this.brokerCalls()
    this.run(10)
  }

  /** The phones on which a room runs, or would if they woke. */
  get hosts() {
    return this.phones.filter(({ worker }) => worker)
  }

  run(ms: number) {
    this.timeline.run(ms)
  }

  /** Gives how long it took, or null if it did not come about. */
  runUntil(isDone: () => unknown, limitMs: number, stepMs = 50) {
    for (let passed = 0; passed <= limitMs; passed += stepMs) {
      if (isDone()) return passed
      this.run(stepMs)
    }
    return null
  }

  join(name: string, { watch = false, firefox = false, host = this.hosts[0] } = {}) {
    const phone = Object.assign(new Phone(this, name, watch), { firefox, side: host.side })
    this.phones.push(phone)
    phone.open()
    phone.dial(host)
    this.runUntil(() => phone.client.view, 2000, 20)
    return phone
  }

  command(command: Command, phone = this.hosts[0]) {
    phone.client.command(command)
    this.run(100)
  }

  /** Asks, and accepts. The move is then under way. */
  beginMove(host: Phone, heir: Phone, thinkMs = 1500) {
    host.client.command({ type: 'move', to: heir.id })
    this.run(thinkMs)
    if (heir.isAwake) heir.device.acceptMove()
  }

  /** Guests call the code when they are lost, and a host calls whoever has taken it. */
  private brokerCalls() {
    if (!this.registered?.isLive) this.registered = this.hosts[0]?.worker ?? null
    const holder = this.registered?.page.phone
    for (const phone of this.phones) {
      const isCalling = [...phone.page.links].some(({ other }) => other.page === holder?.page)
      const wants = phone.isLost || (phone.worker && !isCalling)
      if (holder && holder !== phone && wants) phone.dial(holder)
    }
    this.timeline.at(this.timeline.now + REDIAL_MS, () => this.brokerCalls())
  }
}
