import * as v from 'valibot'
import type { SeatId } from '../engine/player'
import { hostId, presenceOf, type View } from '../engine/roomView'
import type { Spare } from '../net/spare'
import type { Contact, Contacts } from './contacts'
import { onNote, Text } from './frames'
import type { Self } from './ground'

/** A spare that has not been answered by then, or that opens in vain, is agreed again. */
export const ASK_AGAIN_MS = 5000
/** Each repeat of a call stays in memory. After this, two rooms meet only by the code or a scan. */
const CALL_RIVAL_MS = 30 * 60_000
const MAX_RIVALS_CALLED = 8

const AnswerSchema = v.object({ is: v.literal('spare-answer'), answer: Text })

/** This device's way to one other. */
interface Tether {
  spare: Spare | null
  /** The one before stays good until this has been answered. */
  asking: Spare | null
  contact: Contact | null
  /** The links of both devices when it was agreed. Either may have a new address on a new link. */
  agreedOn: string
  askAt: number
  calledSince: number | null
  /** It was called as a rival, which goes on even if the room moves from here. */
  isRival: boolean
}

/** Keeps a spare agreed with the host and with each stand-in, and opens those that are called for. */
export class Tethers {
  private readonly all = new Map<SeatId, Tether>()
  private links = 0

  constructor(
    private readonly self: Self,
    private readonly contacts: Contacts,
  ) {
    self.client.on('linked', () => {
      this.links++
      for (const tether of this.all.values()) tether.askAt = 0
    })
    onNote(self.client, AnswerSchema, ({ answer }, from) => this.hear(from, answer))
    contacts.on('frame', ({ origin: { peer } }, frame) => {
      if (frame.t === 'spare-answer' && peer) this.hear(peer, frame.answer)
    })
    contacts.on('gone', (contact) => {
      for (const tether of this.all.values()) if (tether.contact === contact) tether.contact = null
    })
  }

  /** For a guest that has no host. */
  call(isWanted: (peer: SeatId) => boolean): void {
    for (const [peer, tether] of this.all) if (isWanted(peer)) this.open(peer, tether)
  }

  /**
   * For a device that is in the room. A host also calls each stand-in that it has lost, since that
   * one may be hosting by now. A stand-in's spare is renewed on a beat, by when its link has settled.
   */
  maintain({ me, room }: View, onBeat: boolean): void {
    const { awakeMs } = this.self
    const host = { id: hostId(room), link: 0 }
    const wanted = [host, ...room.helm.standIns].filter(({ id }) => id !== (me.id ?? host.id))
    for (const { id } of wanted) if (!this.all.has(id)) this.all.set(id, newTether())

    for (const [peer, tether] of this.all) {
      const presence = presenceOf(room, peer)
      const link = wanted.find(({ id }) => id === peer)?.link
      const isLost = presence === 'dropped' || (presence === 'gone' && tether.calledSince !== null)
      const isWorthIt = awakeMs - (tether.calledSince ?? awakeMs) < CALL_RIVAL_MS
      tether.isRival = (me.hosts || tether.isRival) && isLost && isWorthIt
      if (tether.isRival && this.all.size <= MAX_RIVALS_CALLED) this.open(peer, tether)
      else if (link === undefined) {
        // In a room that has just moved, a guest counts as present before it has come.
        const mayBeLost = me.hosts && presence === 'present' && !room.helm.able.includes(peer)
        if (!mayBeLost || this.all.size > MAX_RIVALS_CALLED) this.drop(peer, tether)
      } else if (presence === 'present' && (onBeat || peer === host.id || !tether.agreedOn)) {
        this.rest(peer, tether, `${this.links} ${link}`)
      }
    }
  }

  close(): void {
    for (const [peer, tether] of this.all) this.drop(peer, tether)
  }

  private rest(to: SeatId, tether: Tether, links: string): void {
    const { awakeMs, client } = this.self
    // A spare that is opening outlasts the return of the same link: a device that wakes reads
    // heartbeats that had queued up, over a link that the host may long have closed.
    if (tether.calledSince !== null && tether.agreedOn === links)
      tether.askAt = awakeMs + ASK_AGAIN_MS
    tether.calledSince = null
    if (tether.contact) this.contacts.close(tether.contact)
    const isGood = tether.spare?.phase === 'ready' && !tether.asking
    if (tether.agreedOn === links && (isGood || awakeMs < tether.askAt)) return
    tether.agreedOn = links
    this.ask(to, tether, (offer) => client.aside({ t: 'tell', to, note: { is: 'spare', offer } }))
  }

  /** A link that it opens can die too, so the next spare is agreed over that. */
  private open(peer: SeatId, tether: Tether): void {
    const { contact, spare, askAt } = tether
    tether.calledSince ??= this.self.awakeMs
    if (!contact) return spare?.open()
    if (!contact.status || spare?.phase === 'ready' || this.self.awakeMs < askAt) return
    this.ask(peer, tether, (offer) => this.contacts.send(contact, { t: 'spare', offer }))
  }

  private ask(peer: SeatId, tether: Tether, send: (offer: string) => void): void {
    tether.asking?.close()
    tether.askAt = this.self.awakeMs + ASK_AGAIN_MS
    tether.asking = this.self.ground.spares.offer({
      code: send,
      link: (link) => {
        if (tether.contact) this.contacts.close(tether.contact)
        tether.contact = this.contacts.add(link, { calls: true, peer })
        tether.askAt = 0
        this.self.review()
      },
    })
  }

  private hear(peer: SeatId, answer: string): void {
    const tether = this.all.get(peer)
    tether?.asking?.hear(answer)
    if (tether?.asking?.phase !== 'ready') return
    tether.spare?.close()
    tether.spare = tether.asking
    tether.asking = null
    this.self.review()
  }

  private drop(peer: SeatId, { spare, asking, contact }: Tether): void {
    this.all.delete(peer)
    spare?.close()
    asking?.close()
    if (contact) this.contacts.close(contact)
  }
}

function newTether(): Tether {
  return {
    spare: null,
    asking: null,
    contact: null,
    agreedOn: '',
    askAt: 0,
    calledSince: null,
    isRival: false,
  }
}
