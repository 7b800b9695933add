import { digest } from '../engine/digest'
import { DROPPED_AFTER_MS, HEARTBEAT_MS } from '../engine/limits'
import type { Contact, Contacts } from './contacts'
import type { SideFrame } from './frames'
import type { Self } from './ground'
import { hasMajority, mayWelcome, mustYield, type Standing } from './role'

/** A host that has just begun still has guests on their way. */
const SETTLE_AFTER_START_MS = 2000
/** A host that has just woken still takes for present all who were when it fell asleep. */
const SETTLE_AFTER_SLEEP_MS = DROPPED_AFTER_MS + HEARTBEAT_MS
const YIELD_PATIENCE_MS = 5000

/** What a host does when it meets another host of its room. */
export class Rivals {
  /** Has a majority, as this room has, so that neither yields until a person says so. */
  equal: Contact | null = null
  /** Where this host's guests go, once it has given way. */
  private winner: Contact | null = null
  private askedAt = 0
  private woke = { epoch: 0, at: 0 }
  private settled = false

  constructor(
    private readonly self: Self,
    private readonly contacts: Contacts,
  ) {
    self.client.on('beat', ({ epoch, at }) => {
      if (epoch !== this.woke.epoch) this.woke = { epoch, at }
      this.settled =
        epoch === 0 ? at >= SETTLE_AFTER_START_MS : at - this.woke.at >= SETTLE_AFTER_SLEEP_MS
    })
    self.client.on('linked', () => this.unsettle())
    contacts.on('frame', (contact, frame) => this.hear(contact, frame))
    contacts.on('gone', (contact) => this.equal === contact && (this.equal = null))
  }

  /** Until the room's next heartbeat, which says whether it has slept too. */
  unsettle(): void {
    this.settled = false
  }

  get isSettled(): boolean {
    return this.standing() !== null
  }

  /** Once a second. */
  beat(): void {
    const { role, awakeMs } = this.self
    if (role.is === 'yielding' && awakeMs - this.askedAt >= YIELD_PATIENCE_MS) {
      this.self.take({ is: 'unanswered', ask: role.ask })
    }
    const own = this.standing()
    if (!own) return
    const { present, seats } = own
    for (const contact of this.contacts.heard().filter((one) => this.isRival(one))) {
      const proof = this.sign(contact, 'claim', present, seats)
      this.contacts.send(contact, { t: 'claim', present, seats, proof })
    }
  }

  yieldTo(contact: Contact): void {
    const ask = this.self.ground.draw()
    if (!this.self.take({ is: 'outvoted', ask })) return
    this.askedAt = this.self.awakeMs
    this.winner = contact
    this.contacts.send(contact, { t: 'yield', ask, proof: this.sign(contact, 'yield', ask) })
  }

  private hear(contact: Contact, frame: SideFrame): void {
    const reign = contact.status?.reign
    if (!reign || !this.isRival(contact)) return
    if (frame.t === 'claim') {
      const own = this.standing()
      const rival = { reign, present: frame.present, seats: frame.seats }
      if (frame.proof !== this.expected(contact, 'claim', rival.present, rival.seats)) return
      contact.expiresAt = Infinity
      if (own && mustYield(own, rival)) this.yieldTo(contact)
      if (own && hasMajority(own) && hasMajority(rival)) this.equal = contact
      else if (this.equal === contact) this.equal = null
    } else if (frame.t === 'yield' && mayWelcome(this.self.role)) {
      const { ask, proof } = frame
      if (proof !== this.expected(contact, 'yield', ask)) return
      this.contacts.send(contact, { t: 'welcome', ask, proof: this.sign(contact, 'welcome', ask) })
    } else if (frame.t === 'welcome' && contact === this.winner) {
      const { ask, proof } = frame
      if (proof !== this.expected(contact, 'welcome', ask)) return
      if (!this.self.take({ is: 'welcomed', ask })) return
      this.askedAt = this.self.awakeMs
      contact.origin = { calls: true, way: { by: 'trust' } }
      this.self.client.command({ type: 'giveWay' })
    }
  }

  private isRival({ status }: Contact): boolean {
    const { running } = this.self
    return running !== null && status?.is === 'hosting' && status.reign?.id !== running.reign.id
  }

  /** Null while the count of who is present cannot be trusted. Bots are in both rooms. */
  private standing(): Standing | null {
    const { client, running } = this.self
    if (!running || !this.settled || !client.view?.me.hosts) return null
    const { players } = client.view.room
    const seats = players.filter(({ kind, presence }) => kind !== 'bot' && presence !== 'gone')
    const present = seats.filter(({ presence }) => presence === 'present').length
    return { reign: running.reign, present, seats: seats.length }
  }

  /** Only a host or a stand-in knows the pact, so no other guest can speak as a rival. */
  private sign({ nonce }: Contact, ...words: (string | number)[]): string {
    const { running } = this.self
    return digest(JSON.stringify([running?.pact, running?.reign.id, nonce.other, words]))
  }

  private expected({ nonce, status }: Contact, ...words: (string | number)[]): string {
    return digest(JSON.stringify([this.self.running?.pact, status?.reign?.id, nonce.own, words]))
  }
}
