import type { ClientIdentity, DeviceIdentity } from '../../src/client/identity'
import type { Platform } from '../../src/client/platform'
import { RoomClient } from '../../src/client/roomClient'
import type { Game } from '../../src/engine/game'
import { Hub } from '../../src/engine/hub/hub'
import { openRoom, type Environment } from '../../src/engine/room/open'
import { restoreRoom, takeSnapshot } from '../../src/engine/room/snapshot'
import { readSnapshot } from '../../src/engine/room/snapshotFormat'
import { contentOf, findMember, type Room } from '../../src/engine/room/state'
import { seededRandom } from './random'
import { Timeline } from './timeline'
import { Wire } from './wire'

/** A real room, hub and clients, joined by wires in memory, on one hand-moved clock. */
export class World {
  readonly timeline = new Timeline()
  readonly faults: unknown[] = []
  readonly wires = new Map<number, Wire>()
  hub!: Hub
  /** The host's own screen. A restart replaces it. */
  host!: RoomClient
  /** Sees each frame as the host sends it. */
  onSend?: (wire: Wire, frame: string) => void
  /** Sees each frame just before the host reads it. */
  onReceive?: (frame: string, wire: Wire) => void
  /** Called once the host has read it. */
  onRead?: () => void

  private readonly environment: Environment
  private ids = 0
  /** World time less host time. */
  private asleepMs = 0
  private backlog: (() => void)[] | null = null
  private cancelTick = () => {}

  constructor(games: readonly Game[], { hostName = null as string | null, seed = 1 } = {}) {
    const onFault = (error: unknown) => void this.faults.push(error)
    this.environment = { games, random: seededRandom(seed), onFault }
    this.boot(
      openRoom(this.environment),
      hostName === null ? null : this.newToken(),
      hostName ?? '',
    )
  }

  get room(): Room {
    return this.hub.room
  }

  get hostTime() {
    return this.timeline.now - this.asleepMs
  }

  run(ms = 0) {
    this.timeline.run(ms)
  }

  /** A page with no link yet. Its own clock is `skewMs` off the world's. */
  page(who: ClientIdentity | Omit<DeviceIdentity, 'games'>, skewMs = 0) {
    const games = Object.fromEntries(this.environment.games.map(({ id, version }) => [id, version]))
    const identity = 'attach' in who ? who : { games, ...who }
    const platform: Platform = {
      now: () => this.timeline.now + skewMs,
      after: (ms, run) => this.timeline.at(this.timeline.now + ms, run),
      newPageId: () => `page-${++this.ids}`,
    }
    return new RoomClient(identity, platform)
  }

  newToken() {
    return String(++this.ids).padStart(32, '0')
  }

  /** A link that has said nothing yet. */
  wire(trusted = false) {
    const { hub } = this
    const id = ++this.ids
    const wire = new Wire(this.timeline, {
      receive: (frame) =>
        this.drive(hub, (now) => {
          this.onReceive?.(frame, wire)
          hub.receive(id, frame, now)
          this.onRead?.()
        }),
      closed: () => this.drive(hub, () => (hub.closed(id), this.wires.delete(id))),
    })
    this.wires.set(id, wire)
    this.drive(hub, (now) => hub.open(id, trusted, now))
    return wire
  }

  connect(client: RoomClient, delay = () => 0, trusted = 'attach' in client.identity) {
    const wire = this.wire(trusted)
    wire.delay = delay
    client.adopt(wire.link)
    return wire
  }

  /** A guest who has joined, or has been refused. */
  join(
    name: string,
    { token = this.newToken(), watch = false, code = null as string | null, ...build } = {},
  ) {
    const client = this.page({ token, name, watch, code, ...build })
    const refusals: string[] = []
    const cues: unknown[] = []
    client.on('refusal', (refusal) => refusals.push(refusal))
    client.on('cue', (cue) => cues.push(cue))
    const wire = this.connect(client)
    this.run()
    return { client, wire, token, refusals, cues, id: client.view?.me.id as string }
  }

  sleepHost(ms: number) {
    this.cancelTick()
    const backlog: (() => void)[] = (this.backlog = [])
    this.run(ms)
    this.backlog = null
    this.asleepMs += ms
    this.drive(this.hub, (now) => this.hub.woke(now))
    backlog.forEach((run) => run())
    this.run()
  }

  /**
   * The host crashes, and the room is opened again from a snapshot that has been through storage.
   * With a token, that is on the device of that seat.
   */
  restartHost(stored: unknown = structuredClone(takeSnapshot(this.room)), token?: string) {
    const snapshot = readSnapshot(stored)
    if (typeof snapshot === 'string') throw new Error(`The snapshot is ${snapshot}`)
    const content = structuredClone(contentOf(this.room))
    for (const wire of this.wires.values()) wire.cut()
    this.wires.clear()
    this.host.close()
    this.asleepMs = this.timeline.now
    const room = restoreRoom(this.environment, snapshot, content)
    this.boot(room, token ?? findMember(room, room.state.hostSeat)?.token ?? null)
  }

  private boot(room: Room, token: string | null, name = '') {
    this.hub = new Hub(room, {
      admitted() {},
      send: (id, frame) => {
        const wire = this.wires.get(id)
        if (!wire) return
        this.onSend?.(wire, frame)
        wire.sendFromHost(frame)
      },
      close: (id) => this.wires.get(id)?.close(),
    })
    this.host = this.page(token ? { token, name, watch: false, code: null } : { attach: 'table' })
    this.connect(this.host, undefined, true)
    this.run()
  }

  private drive(hub: Hub, step: (now: number) => void) {
    if (hub !== this.hub) return
    if (this.backlog) return void this.backlog.push(() => this.drive(hub, step))
    step(this.hostTime)
    this.cancelTick()
    if (hub.room.state.closed) return
    const tick = () => this.drive(hub, (now) => hub.tick(now))
    this.cancelTick = this.timeline.at(hub.nextTick() + this.asleepMs, tick)
  }
}
