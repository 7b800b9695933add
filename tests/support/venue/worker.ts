import { Hub } from '../../../src/engine/hub/hub'
import type { Reign } from '../../../src/engine/reign'
import type { Room } from '../../../src/engine/room/state'
import type { Running } from '../../../src/moving/ground'
import type { Link } from '../../../src/net/link'
import type { Page } from './page'

const FIRST_SAVE_MS = 150
const STORAGE_MS = 10

/** Does for a hub what the worker and the relay do, on a page's own timers. */
export class SimulatedWorker implements Running {
  readonly hub: Hub
  readonly reign: Reign
  readonly pact: string
  stopped = false
  private readonly links = new Map<number, Link>()
  private readonly startedAt: number
  private lastLink = 0
  private asleepMs = 0
  private leaving = false
  private timer = { at: Infinity, cancel() {} }

  constructor(
    readonly room: Room,
    readonly page: Page,
    private readonly savesAtOnce: boolean,
  ) {
    this.reign = room.state.reign
    this.pact = room.state.pact
    this.startedAt = page.now()
    this.hub = new Hub(room, {
      admitted() {},
      send: (id, frame) => this.links.get(id)?.send(frame),
      close: (id) => this.drop(id),
    })
    this.step((now) => this.hub.tick(now))
  }

  /** It takes taps, or may yet. */
  get isLive() {
    return this.page.alive && !this.stopped && !this.room.state.closed
  }

  link() {
    const [near, far] = this.page.phone.venue.air.link(this.page, this.page)
    this.admit(far, {}, true)
    return near
  }

  admit(link: Link, { hello }: { hello?: string }, trusted = false) {
    if (!this.isLive) return link.close()
    const id = ++this.lastLink
    const receive = (frame: string) => this.step((now) => this.hub.receive(id, frame, now))
    this.links.set(id, link)
    this.step((now) => this.hub.open(id, trusted, now))
    link.onFrame(receive)
    link.onClose(() => (this.links.delete(id), this.hub.closed(id)))
    if (hello !== undefined) receive(hello)
  }

  woke(afterMs: number) {
    this.asleepMs += afterMs
    this.timer.cancel()
    this.timer.at = Infinity
    this.step((now) => this.hub.woke(now))
  }

  stop() {
    this.stopped = true
    for (const id of this.links.keys()) this.drop(id)
  }

  private drop(id: number) {
    this.links.get(id)?.close()
    this.links.delete(id)
  }

  private step(run: (now: number) => void) {
    if (!this.isLive) return
    const { page, room } = this
    const now = page.now() - this.startedAt - this.asleepMs
    run(now)
    page.phone.venue.onStep?.(this)
    if (room.state.closed) return void (page.phone.savedRoom = null)
    if (room.state.move?.stage === 'given' && !this.leaving) this.leave()
    if (!this.leaving && (this.savesAtOnce || now >= FIRST_SAVE_MS))
      page.phone.savedRoom = { ...room }
    const at = Math.min(this.hub.nextTick(), now < FIRST_SAVE_MS ? FIRST_SAVE_MS : Infinity)
    if (at >= this.timer.at) return
    this.timer.cancel()
    const cancel = page.after(at - now, () => {
      this.timer.at = Infinity
      this.step((time) => this.hub.tick(time))
    })
    this.timer = { at, cancel }
  }

  private leave() {
    const { page } = this
    this.leaving = true
    page.after(STORAGE_MS, () => {
      page.phone.savedRoom = null
      page.after(STORAGE_MS, () => this.step((now) => this.hub.depart(true, now)))
    })
  }
}
