import type { DeviceIdentity } from '../client/identity'
import { SILENT_AFTER_MS } from '../engine/limits'
import type { Reign } from '../engine/reign'
import { hostId } from '../engine/roomView'
import type { Contact, Contacts } from './contacts'
import type { Self } from './ground'
import type { Introductions } from './introductions'
import { mayFollow } from './role'
import type { Tethers } from './tethers'

/** Most breaks heal by the host's own spare, and each of the others can be opened only once. */
const CALL_STAND_INS_AFTER_MS = 2000
/** How long a host that has been sent a hello gets for its answer, before another is tried. */
const ANSWER_MS = 3000

export interface FinderParts {
  readonly contacts: Contacts
  readonly tethers: Tethers
  readonly introductions: Introductions
  identityIn(reign: Reign): DeviceIdentity
}

/** A guest's search among the devices that it can reach, for one that it may follow. */
export class Finder {
  private lost: { readonly at: number; readonly silentBefore: number } | null
  private greeted: { readonly reign: string; readonly at: number } | null = null

  constructor(
    private readonly self: Self,
    private readonly parts: FinderParts,
  ) {
    const { client, awakeMs } = self
    this.lost = { at: awakeMs, silentBefore: 0 }
    client.on('state', ({ is }) => {
      if (is === 'live') this.lost = this.greeted = null
      else this.lost ??= { at: self.awakeMs, silentBefore: is === 'silent' ? SILENT_AFTER_MS : 0 }
    })
  }

  /** Null while the host is heard, and while one that has been greeted may yet answer. */
  silentMs(): number | null {
    const { lost } = this
    return lost && !this.isAwaitingAnswer() ? this.self.awakeMs - lost.at + lost.silentBefore : null
  }

  look(): void {
    const { contacts, tethers, introductions } = this.parts
    const { client, awakeMs } = this.self
    for (const contact of contacts.heard()) {
      const { is, reign } = contact.status
      if (is === 'hosting' && reign && this.isToFollow(contact, reign)) this.follow(contact, reign)
    }
    if (!this.lost) {
      for (const contact of contacts.all) {
        if (contact.status && contact.origin.calls && !contact.origin.peer) contacts.close(contact)
      }
      return
    }
    if (this.isAwaitingAnswer()) return
    const first = client.sent?.to ?? (client.view && hostId(client.view.room))
    const callsAll = awakeMs - this.lost.at >= CALL_STAND_INS_AFTER_MS
    tethers.call((peer) => callsAll || peer === first)
    introductions.ask(contacts.heard().filter(({ status }) => status.is === 'linked'))
  }

  private isAwaitingAnswer(): boolean {
    return this.greeted !== null && this.self.awakeMs - this.greeted.at < ANSWER_MS
  }

  private isToFollow(contact: Contact, host: Reign): boolean {
    if (this.isAwaitingAnswer() && host.id !== this.greeted?.reign) return false
    const { lost, self } = this
    const guest = {
      reign: self.client.view?.room.helm.reign ?? null,
      silentMs: lost && self.awakeMs - lost.at + lost.silentBefore,
      sent: self.client.sent !== null,
    }
    return mayFollow(guest, host, this.parts.contacts.wayTo(contact))
  }

  private follow(contact: Contact, reign: Reign): void {
    const { client, awakeMs } = this.self
    const { identity } = client
    if ('attach' in identity || identity.reign !== reign.id) client.unlink()
    this.greeted = { reign: reign.id, at: awakeMs }
    this.parts.contacts.release(contact)
    client.adopt(contact.link, this.parts.identityIn(reign))
  }
}
