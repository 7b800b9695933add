import { createNanoEvents, type Unsubscribe } from 'nanoevents'
import type { DeviceIdentity } from '../client/identity'
import type { RoomClient } from '../client/roomClient'
import { keysFor, tokenIn, type Keyring } from '../engine/keys'
import { HEARTBEAT_MS } from '../engine/limits'
import { diff } from '../engine/patch'
import type { Reign } from '../engine/reign'
import type { GivenRoom } from '../engine/room/snapshot'
import type { View } from '../engine/roomView'
import type { Link } from '../net/link'
import { Contacts } from './contacts'
import { Desk } from './desk'
import { Finder } from './finder'
import type { Status } from './frames'
import type { Ground, Kept, OnVerdict, Running, Self } from './ground'
import { Introductions } from './introductions'
import { Keeper } from './keeper'
import { NO_PROSPECTS, outlookOf, prospectsOf, statusOf, type Prospects } from './prospects'
import { Rivals } from './rivals'
import { GUEST, nextRole, type Happening, type Outlook, type Role } from './role'
import { Tethers } from './tethers'

/** A longer gap between two beats is a sleep, in which nobody has been waited for. */
const SLEEP_GAP_MS = 2 * HEARTBEAT_MS
const SPARES_PATIENCE_MS = 2000

export interface DeviceParts<Room extends Running> {
  readonly client: RoomClient
  readonly ground: Ground<Room>
  readonly keyring: Keyring
  readonly who: Pick<DeviceIdentity, 'name' | 'watch' | 'code' | 'games'>
  readonly kept: Kept | null
}

interface DeviceEvents<Room> {
  /** It has begun to run a room, or with null has stopped. */
  hosting(room: Room | null): void
  prospects(prospects: Prospects): void
}

/**
 * One device's stay in a room, as its guest or its host. It keeps the client linked to whichever
 * device hosts, this one included, and takes the steps that `role.ts` allows.
 */
export class Device<Room extends Running = Running> implements Self {
  readonly client: RoomClient
  readonly ground: Ground<Room>
  readonly keyring: Keyring
  role: Role = GUEST
  running: Room | null = null
  prospects = NO_PROSPECTS

  private readonly events = createNanoEvents<DeviceEvents<Room>>()
  private readonly contacts: Contacts
  private readonly desk: Desk
  private readonly tethers: Tethers
  private readonly introductions: Introductions
  private readonly rivals: Rivals
  private readonly keeper: Keeper
  private readonly finder: Finder
  private lastBeat: { at: number; awakeMs: number }
  private cancelBeat: () => void
  private acceptedAt: number | null = null
  private reviewing = false
  private closed = false

  constructor(private readonly parts: DeviceParts<Room>) {
    const { client, ground } = parts
    this.client = client
    this.ground = ground
    this.keyring = parts.keyring
    this.lastBeat = { at: ground.now(), awakeMs: 0 }
    const contacts = (this.contacts = new Contacts(this))
    this.desk = new Desk(this, contacts)
    this.tethers = new Tethers(this, contacts)
    this.introductions = new Introductions(this, contacts, this.desk)
    this.rivals = new Rivals(this, contacts)
    this.keeper = new Keeper(this, parts.kept)
    const { tethers, introductions } = this
    const identityIn = (reign: Reign): DeviceIdentity => this.identityIn(reign)
    this.finder = new Finder(this, { contacts, tethers, introductions, identityIn })

    let seen: View['room'] | undefined
    client.on('view', ({ room }) => {
      if (room !== seen) this.review()
      seen = room
    })
    client.on('state', ({ is }) => (is === 'ended' ? this.close() : this.review()))
    client.on('linked', () => this.review())
    client.on('moved', ({ word = null }) => this.hearMoved(word))
    contacts.on('frame', (contact, frame) => {
      if (frame.t === 'hello' && frame.status.word) this.hearWord(frame.status.word)
      const isBelieved = this.role.is === 'guest' && contacts.wayTo(contact).by === 'trust'
      if (frame.t === 'bye' && isBelieved) client.close(frame.reason)
    })
    this.cancelBeat = ground.after(HEARTBEAT_MS, () => this.beat())
  }

  get awakeMs(): number {
    const { at, awakeMs } = this.lastBeat
    return awakeMs + Math.min(this.ground.now() - at, SLEEP_GAP_MS)
  }

  on<Name extends keyof DeviceEvents<Room>>(
    name: Name,
    listener: DeviceEvents<Room>[Name],
  ): Unsubscribe {
    return this.events.on(name, listener)
  }

  /** For a room that this device has opened or reopened by itself. */
  host(room: Room, asTable: boolean): void {
    this.role = { is: 'starting' }
    this.begin(room, asTable)
  }

  /** A link that this device has made, by the room's code or a scan. */
  dialled(link: Link): void {
    if (this.closed) return link.close()
    this.contacts.add(link, { calls: true, way: { by: 'trust' } })
    this.review()
  }

  /** A link that another device has made. */
  answered(link: Link, onVerdict?: OnVerdict): void {
    if (this.closed) return link.close()
    this.contacts.add(link, { calls: false, way: { by: 'stranger' }, onVerdict })
  }

  /** The clock stops at the answer, so that waits for the packs, and a while for everyone's spares. */
  acceptMove(): void {
    this.acceptedAt = this.awakeMs
    this.review()
  }

  carryOn(): void {
    if (this.take({ is: 'carry-on', outlook: this.outlook() })) this.start('carried-on')
  }

  /** Yields to a room that has a majority too. */
  giveWay(): void {
    if (this.rivals.equal) this.rivals.yieldTo(this.rivals.equal)
  }

  take(happening: Happening): boolean {
    const before = this.role
    this.role = nextRole(before, happening)
    return this.role !== before
  }

  review(onBeat = false): void {
    if (this.closed || this.reviewing) return
    this.reviewing = true
    try {
      this.noticeSleep()
      if (this.role.is === 'guest') this.finder.look()
      const { view, state } = this.client
      const inRoom = state.is === 'live' && view && !view.me.outside ? view : null
      if (inRoom) this.keepUp(inRoom, onBeat)
      this.desk.tidy(inRoom)
      this.report()
    } finally {
      this.reviewing = false
    }
  }

  private keepUp(view: View, onBeat: boolean): void {
    const { standIns, move, reign } = view.room.helm
    this.tethers.maintain(view, onBeat)
    if (move?.to !== view.me.id) {
      this.acceptedAt = null
      this.keeper.forgetParcel()
      this.take({ is: 'seated' })
    } else if (this.acceptedAt !== null && this.keeper.hasAllContent) {
      if (this.desk.servesAll(view) || this.awakeMs - this.acceptedAt >= SPARES_PATIENCE_MS) {
        this.acceptedAt = null
        this.client.command({ type: 'answerMove', accept: true })
      }
    }
    // A new host keeps its checkpoint until its room has had time to be saved.
    const isListed = standIns.some(({ id }) => id === view.me.id)
    if (this.running ? this.rivals.isSettled && !move : !isListed) this.keeper.forget()
    if (!this.running) return
    // A guest of another host can lead this one to it.
    const isElsewhere = (other: Status): boolean =>
      other.is === 'linked' && other.reign?.id !== reign.id
    const heard = this.contacts.heard()
    if (heard.some(({ status }) => status.is === 'hosting')) return
    this.introductions.ask(
      heard.filter(({ origin, status }) => (origin.calls || origin.peer) && isElsewhere(status)),
    )
  }

  private outlook(): Outlook {
    const silentMs = this.role.is === 'guest' ? this.finder.silentMs() : null
    return outlookOf(this.contacts, this.keeper.checkpoint, silentMs)
  }

  private report(): void {
    const { contacts, running, rivals } = this
    const outlook = this.outlook()
    contacts.tell(statusOf(this, outlook))
    const prospects = prospectsOf(contacts, outlook, running !== null && rivals.equal !== null)
    if (diff(this.prospects, prospects) === undefined) return
    this.events.emit('prospects', (this.prospects = prospects))
  }

  /** After a sleep, a frame may be read before the next beat. */
  private noticeSleep(): void {
    if (this.ground.now() - this.lastBeat.at > SLEEP_GAP_MS) this.rivals.unsettle()
  }

  private beat(): void {
    this.noticeSleep()
    this.lastBeat = { awakeMs: this.awakeMs, at: this.ground.now() }
    this.cancelBeat = this.ground.after(HEARTBEAT_MS, () => this.beat())
    this.contacts.beat()
    this.review(true)
    this.rivals.beat()
  }

  private hearMoved(word: string | null): void {
    const { running } = this
    if (this.take({ is: 'gave', word })) {
      this.running = null
      running?.stop()
      this.events.emit('hosting', null)
    } else if (word) this.hearWord(word)
    this.review()
  }

  private hearWord(word: string): void {
    if (this.take({ is: 'word', word })) this.start('moved')
  }

  private start(opening: GivenRoom['opening']): void {
    const given = this.keeper.given(opening)
    const finish = (room: Room | null): void => {
      if (this.closed) return void room?.stop()
      if (room) return this.begin(room, false)
      this.take({ is: 'failed' })
      this.review()
    }
    this.client.unlink()
    this.review()
    if (given) this.ground.run(given, finish)
    else finish(null)
  }

  private begin(room: Room, asTable: boolean): void {
    this.take({ is: 'started' })
    this.running = room
    this.rivals.unsettle()
    this.client.adopt(room.link(), asTable ? { attach: 'table' } : this.identityIn(room.reign))
    this.events.emit('hosting', room)
    this.review()
  }

  private identityIn(reign: Reign): DeviceIdentity {
    return {
      ...this.parts.who,
      token: tokenIn(this.keyring, reign.id),
      reign: reign.id,
      keys: keysFor(this.keyring, reign),
      standsIn: this.desk.keepsWaiting,
    }
  }

  private close(): void {
    this.closed = true
    this.cancelBeat()
    for (const part of [this.tethers, this.desk, this.keeper]) part.close()
    for (const contact of this.contacts.all) this.contacts.close(contact)
  }
}
