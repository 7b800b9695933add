import { drawSecret } from '../../../src/engine/code'
import type { Keyring } from '../../../src/engine/keys'
import { restoreRoom, takeSnapshot } from '../../../src/engine/room/snapshot'
import { readSnapshot, type Snapshot } from '../../../src/engine/room/snapshotFormat'
import { contentOf, type Room } from '../../../src/engine/room/state'
import type { Kept } from '../../../src/moving/ground'
import { Page } from './page'
import type { Venue } from './venue'

/** Somebody's device: what it has stored, where it is, and the page that is open on it. */
export class Phone {
  keyring: Keyring
  kept: Kept | null = null
  /** The room as it stood at its last save. */
  savedRoom: Room | null = null
  page!: Page
  /** Phones reach each other if they are on the same side. */
  side = 0
  frozen = false
  firefox = false
  private frozenAt = 0

  constructor(
    readonly venue: Venue,
    readonly name: string,
    readonly watch: boolean,
  ) {
    this.keyring = { token: drawSecret(venue.random), secret: drawSecret(venue.random) }
  }

  get client() {
    return this.page.client
  }

  get device() {
    return this.page.device
  }

  get view() {
    return this.client.view!
  }

  get id() {
    return this.view.me.id!
  }

  /** The room that runs here. */
  get worker() {
    const { running } = this.device
    return running?.isLive ? running : null
  }

  get isAwake() {
    return this.page.alive && !this.frozen
  }

  get isLost() {
    return this.isAwake && !this.worker && !['live', 'ended'].includes(this.client.state.is)
  }

  /** Opens the app, and the saved room if there is one. */
  open() {
    const { savedRoom, venue } = this
    this.frozen = false
    this.page = new Page(this)
    if (!savedRoom) return
    const snapshot = readSnapshot(structuredClone(takeSnapshot(savedRoom))) as Snapshot
    const room = restoreRoom(venue.environment, snapshot, contentOf(savedRoom))
    this.page.host(room)
  }

  kill() {
    this.page.end(false)
  }

  reload() {
    this.page.end(!this.frozen)
    this.open()
  }

  freeze() {
    if (!this.frozen) this.frozenAt = this.venue.timeline.now
    this.frozen = true
  }

  thaw() {
    if (!this.frozen) return
    this.frozen = false
    this.worker?.woke(this.venue.timeline.now - this.frozenAt)
    for (const fire of this.page.backlog.splice(0)) fire()
  }

  /** A link by the code or by a scan. Through a guest's camera it is the same link. */
  dial(other: Phone) {
    if (!this.venue.air.reaches(this.page, other.page)) return
    const [near, far] = this.venue.air.link(this.page, other.page)
    other.device.answered(far)
    this.device.dialled(near)
  }
}
