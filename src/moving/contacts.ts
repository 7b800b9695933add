import { createNanoEvents, type Unsubscribe } from 'nanoevents'
import {
  HEARTBEAT_MS,
  HELLO_TIMEOUT_MS,
  MAX_GUEST_FRAMES_PER_SECOND,
  MAX_UNNAMED_LINKS,
} from '../engine/limits'
import { diff } from '../engine/patch'
import type { SeatId } from '../engine/player'
import { PROTOCOL_VERSION } from '../engine/protocol'
import { hostId } from '../engine/roomView'
import type { Link } from '../net/link'
import { readSideFrame, type SideFrame, type Status } from './frames'
import type { OnVerdict, Self } from './ground'
import type { Way } from './role'

/** What a device last said is taken for true for this long. */
const FRESH_MS = 3 * HEARTBEAT_MS

/** Who is at the far end: the member that a spare was agreed with, or else only how it was reached. */
export type Origin = { readonly calls: boolean; readonly onVerdict?: OnVerdict } & (
  | { readonly peer: SeatId; readonly way?: undefined }
  | { readonly peer?: undefined; readonly way: Way }
)

/** A link to another device, on which neither has joined the other's room yet. */
export interface Contact {
  readonly number: number
  readonly link: Link
  origin: Origin
  readonly nonce: { readonly own: string; other: string }
  status: Status | null
  told: Status | null
  heardAt: number
  /** When a host closes it. One that has proved to be a rival, or that has a spare, is kept. */
  expiresAt: number
  allowance: number
  readonly subscriptions: Unsubscribe[]
}

interface ContactEvents {
  frame(contact: Contact, frame: SideFrame): void
  /** It has closed, or has become a link of the room. */
  gone(contact: Contact): void
}

/** Every link begins here. Both ends say how they stand, at each change and once a second. */
export class Contacts {
  readonly all = new Set<Contact>()
  private readonly events = createNanoEvents<ContactEvents>()
  private count = 0

  constructor(private readonly self: Self) {}

  on<Name extends keyof ContactEvents>(name: Name, listener: ContactEvents[Name]): void {
    this.events.on(name, listener)
  }

  add(link: Link, origin: Origin): Contact {
    const { awakeMs, ground } = this.self
    // The oldest makes way, so that links which never speak cannot keep a real guest out.
    const unnamed = [...this.all].filter(({ origin }) => origin.way?.by === 'stranger')
    if (unnamed[0] && unnamed.length >= MAX_UNNAMED_LINKS) this.close(unnamed[0])
    const contact: Contact = {
      ...{ number: ++this.count, link, origin, status: null, told: null, subscriptions: [] },
      nonce: { own: ground.draw(), other: '' },
      heardAt: awakeMs,
      expiresAt: origin.peer ? Infinity : awakeMs + HELLO_TIMEOUT_MS,
      allowance: MAX_GUEST_FRAMES_PER_SECOND,
    }
    this.all.add(contact)
    contact.subscriptions.push(
      link.onFrame((text) => this.read(contact, text)),
      link.onClose(() => this.close(contact)),
    )
    return contact
  }

  /** Those that have said lately how they stand. */
  heard(): (Contact & { status: Status })[] {
    const isFresh = (contact: Contact): contact is Contact & { status: Status } =>
      contact.status !== null && this.self.awakeMs - contact.heardAt < FRESH_MS
    return [...this.all].filter(isFresh)
  }

  /** A spare's far end is trusted as far as the last view of the room says. */
  wayTo({ origin: { peer, way } }: Contact): Way {
    const room = this.self.client.view?.room
    if (way) return way
    if (room && peer === hostId(room)) return { by: 'trust' }
    const isListed = room?.helm.standIns.some(({ id }) => id === peer)
    return isListed ? { by: 'stand-in', id: peer } : { by: 'stranger' }
  }

  /** A link that a room has taken meanwhile is sent nothing, or the room would cut it off. */
  send(contact: Contact, frame: SideFrame): void {
    if (this.all.has(contact)) contact.link.send(JSON.stringify(frame))
  }

  /** The end that was called speaks only when it has been spoken to. */
  tell(status: Status): void {
    for (const contact of this.all) {
      if (!contact.origin.calls && !contact.status) continue
      if (diff(contact.told, status) === undefined) continue
      contact.told = status
      this.send(contact, {
        t: 'hello',
        protocol: PROTOCOL_VERSION,
        status,
        nonce: contact.nonce.own,
      })
    }
  }

  /** Once a second. */
  beat(): void {
    const { awakeMs, running } = this.self
    for (const contact of this.all) {
      if (!running) contact.expiresAt = Math.max(contact.expiresAt, awakeMs + HELLO_TIMEOUT_MS)
      if (awakeMs >= Math.min(contact.expiresAt, contact.heardAt + HELLO_TIMEOUT_MS))
        this.close(contact)
      contact.told = null
      contact.allowance = MAX_GUEST_FRAMES_PER_SECOND
    }
  }

  /** Leaves the link open, for a client or a room to take. */
  release(contact: Contact): void {
    if (!this.all.delete(contact)) return
    for (const unsubscribe of contact.subscriptions) unsubscribe()
    this.events.emit('gone', contact)
  }

  close(contact: Contact): void {
    this.release(contact)
    contact.link.close()
  }

  private read(contact: Contact, text: string): void {
    const { running, awakeMs } = this.self
    const frame = readSideFrame(text)
    if (!frame && running) {
      this.release(contact)
      return running.admit(contact.link, { hello: text, onVerdict: contact.origin.onVerdict })
    }
    if (!frame || contact.allowance-- <= 0) return this.close(contact)
    contact.heardAt = awakeMs
    if (frame.t === 'hello') {
      contact.status = frame.status
      contact.nonce.other = frame.nonce
    }
    this.events.emit('frame', contact, frame)
    this.self.review()
  }
}
