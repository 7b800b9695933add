import * as v from 'valibot'
import { MAX_PLAYERS, MAX_SPECTATORS } from '../engine/limits'
import type { SeatId } from '../engine/player'
import { hostId, presenceOf, type View } from '../engine/roomView'
import type { Contacts, Origin } from './contacts'
import { onNote, Text } from './frames'
import type { Self } from './ground'

const MAX_WAITING = MAX_PLAYERS + MAX_SPECTATORS + 10
/** A browser that gives up on a waiting end this soon will do so every time. Firefox takes 5 s. */
const GIVES_UP_WITHIN_MS = 12_000
/** An introduction is opened as soon as it is answered. */
const INTRODUCTION_MS = 20_000

const AskSchema = v.object({ is: v.literal('spare'), offer: Text })

interface Waiting {
  stop(): void
  /** The reign in which it was agreed, whose member it is for. */
  readonly reign: string | undefined
  readonly expiresAt: number
  answered: boolean
}

/** The waiting ends of a host or a stand-in: one for each member, which costs no traffic. */
export class Desk {
  /** False once this browser has shown that it cannot keep one. */
  keepsWaiting = true
  private readonly members = new Map<string, Waiting>()
  private readonly introduced = new Map<string, Waiting>()

  constructor(
    private readonly self: Self,
    private readonly contacts: Contacts,
  ) {
    onNote(self.client, AskSchema, ({ offer }, to) => {
      if (!self.client.view || !answersSpares(self.client.view)) return
      this.waitFor(to, offer, (answer) => {
        self.client.aside({ t: 'tell', to, note: { is: 'spare-answer', answer } })
      })
    })
    contacts.on('frame', (contact, frame) => {
      const { peer, calls } = contact.origin
      if (frame.t !== 'spare' || !peer || calls) return
      // Each costs a connection, so a link can ask only a few times in a second.
      contact.allowance /= 2
      this.waitFor(peer, frame.offer, (answer) =>
        contacts.send(contact, { t: 'spare-answer', answer }),
      )
    })
  }

  /** For a device that some guest has passed the codes of. It proves who it is by its hello. */
  waitForStranger(key: string, offer: string, reply: (answer: string) => void): void {
    this.wait(this.introduced, key, { calls: false, way: { by: 'stranger' } }, offer, reply)
  }

  /** Every other device that is in the room has been answered. */
  servesAll({ me, room }: View): boolean {
    const devices = [...room.players.filter(({ kind }) => kind === 'device'), ...room.spectators]
    const present = devices.filter(({ presence }) => presence === 'present').map(({ id }) => id)
    return [hostId(room), ...present].every((id) => id === me.id || this.members.get(id)?.answered)
  }

  /** The end of someone who is away is kept, since they may have slept through a change of host. */
  tidy(view: View | null): void {
    for (const [key, { expiresAt }] of this.introduced) {
      if (this.self.awakeMs >= expiresAt) drop(this.introduced, key)
    }
    if (!view) return
    for (const [id, { reign }] of this.members) {
      const presence = presenceOf(view.room, id)
      const hasLeft = presence === 'gone' && reign === view.room.helm.reign.id
      if (hasLeft || (presence === 'present' && !answersSpares(view))) drop(this.members, id)
    }
  }

  close(): void {
    for (const ends of [this.members, this.introduced])
      for (const key of ends.keys()) drop(ends, key)
  }

  private waitFor(peer: SeatId, offer: string, reply: (answer: string) => void): void {
    this.wait(this.members, peer, { calls: false, peer }, offer, reply)
  }

  private wait(
    ends: Map<string, Waiting>,
    key: string,
    origin: Origin,
    offer: string,
    reply: (answer: string) => void,
  ): void {
    const { ground, client, awakeMs } = this.self
    const stop = ground.spares.answer(offer, {
      code: (answer) => {
        if (!answer) return forget()
        waiting.answered = true
        reply(answer)
        this.self.review()
      },
      link: (link) => {
        forget()
        this.contacts.add(link, origin)
      },
      failed: () => {
        forget()
        if (this.self.awakeMs - awakeMs < GIVES_UP_WITHIN_MS) this.standDown()
      },
    })
    if (!stop) return
    const forget = (): void => void (ends.get(key)?.stop === stop && drop(ends, key))
    drop(ends, key)
    const [oldest] = ends.keys()
    if (oldest !== undefined && ends.size >= MAX_WAITING) drop(ends, oldest)
    const reign = client.view?.room.helm.reign.id
    const waiting = { stop, reign, expiresAt: awakeMs + INTRODUCTION_MS, answered: false }
    ends.set(key, waiting)
  }

  private standDown(): void {
    if (this.keepsWaiting && !this.self.running) this.self.client.command({ type: 'standDown' })
    this.keepsWaiting = false
  }
}

function answersSpares({ me, room }: View): boolean {
  return me.hosts || room.helm.standIns.some(({ id }) => id === me.id)
}

function drop(ends: Map<string, Waiting>, key: string): void {
  ends.get(key)?.stop()
  ends.delete(key)
}
