import * as v from 'valibot'
import { heldIn, signFor } from '../engine/keys'
import { HEARTBEAT_MS } from '../engine/limits'
import { hostId } from '../engine/roomView'
import type { Spare } from '../net/spare'
import type { Contact, Contacts } from './contacts'
import type { Desk } from './desk'
import { onNote, Text } from './frames'
import type { Self } from './ground'
import type { Way } from './role'
import { ASK_AGAIN_MS } from './tethers'

const NoteSchema = v.variant('is', [
  v.object({ is: v.literal('introduce'), ticket: v.number(), offer: Text, seat: Text }),
  v.object({ is: v.literal('introduced'), ticket: v.number(), answer: Text }),
])

interface Asked {
  readonly spare: Spare
  readonly at: number
  answer: string
  proof?: string
}

/**
 * A device that hears the host passes the codes of one that does not, and the new link goes straight
 * to the host. This is how one scan brings everybody back.
 */
export class Introductions {
  private readonly asked = new Map<Contact, Asked>()
  private readonly passedAt = new WeakMap<Contact, number>()

  constructor(
    private readonly self: Self,
    private readonly contacts: Contacts,
    desk: Desk,
  ) {
    const { client } = self
    contacts.on('gone', (contact) => this.forget(contact))
    contacts.on('frame', (contact, frame) => {
      if (frame.t === 'introduce') this.pass(contact, frame)
      else if (frame.t === 'introduced') this.hear(contact, frame)
    })
    onNote(client, NoteSchema, (note, from, proof) => {
      const { ticket } = note
      if (note.is === 'introduced') {
        const contact = [...contacts.all].find(({ number }) => number === ticket)
        if (contact) contacts.send(contact, { t: 'introduced', answer: note.answer, proof })
      } else if (self.running) {
        desk.waitForStranger(`${from} ${ticket}`, note.offer, (answer) => {
          const sign = { seat: note.seat, text: answer }
          client.aside({ t: 'tell', to: from, note: { is: 'introduced', ticket, answer }, sign })
        })
      }
    })
  }

  /** Asks one of these at a time, and the next if that comes to nothing. */
  ask(helpers: readonly Contact[]): void {
    const { awakeMs, ground, client, keyring } = this.self
    const lastAsked = (helper: Contact): number => this.asked.get(helper)?.at ?? -ASK_AGAIN_MS
    const [helper] = [...helpers].sort((one, other) => lastAsked(one) - lastAsked(other))
    if (!helper || helpers.some((one) => awakeMs - lastAsked(one) < ASK_AGAIN_MS)) return
    this.forget(helper)
    const seat = client.view?.me.id ?? ''
    // A guest could answer in the host's place, to be shown this seat's token.
    const signed: Way = {
      by: 'introduction',
      isSigned: (reign) =>
        heldIn(reign, keyring).some((held) => signFor(held, asked.answer) === asked.proof),
    }
    const way = this.contacts.wayTo(helper)
    const spare = ground.spares.offer({
      code: (offer) => this.contacts.send(helper, { t: 'introduce', offer, seat }),
      link: (link) => {
        this.contacts.add(link, { calls: true, way: way.by === 'trust' ? way : signed })
        this.self.review()
      },
    })
    const asked: Asked = { spare, at: awakeMs, answer: '' }
    this.asked.set(helper, asked)
  }

  private pass(contact: Contact, { offer, seat }: { offer: string; seat: string }): void {
    const { client, awakeMs } = this.self
    if (!client.view || awakeMs - (this.passedAt.get(contact) ?? -Infinity) < HEARTBEAT_MS) return
    this.passedAt.set(contact, awakeMs)
    const note = { is: 'introduce', ticket: contact.number, offer, seat }
    client.aside({ t: 'tell', to: hostId(client.view.room), note })
  }

  private hear(helper: Contact, { answer, proof }: { answer: string; proof?: string }): void {
    const asked = this.asked.get(helper)
    if (asked?.spare.phase !== 'asking') return
    Object.assign(asked, { answer, proof })
    asked.spare.hear(answer)
    asked.spare.open()
  }

  private forget(helper: Contact): void {
    this.asked.get(helper)?.spare.close()
    this.asked.delete(helper)
  }
}
