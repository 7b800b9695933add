import { answerOffer, type AnswerListener } from './answer'
import type { Description } from './description'
import type { End, MakeEnd } from './direct'
import type { Link } from './link'
import { offerId, readPairingCode, writePairingCode } from './pairingCode'

/** An attempt that hears nothing fails for good after 15 s, unless it is given new addresses. */
export const REPEAT_MS = 3000
/** A `.local` name is looked up only when it is given, so this sets how soon such a guest is back. */
export const NAME_REPEAT_MS = 1000
/** Each repeat stays in the connection's memory, so a long wait goes on at the slow pace. */
export const QUICK_REPEATS = 300

/** The calling end of a link that is agreed now, and opened when it is needed. */
export interface Spare {
  /** `asking` until it has been answered; `spent` once it has opened, failed or been closed. */
  readonly phase: 'asking' | 'ready' | 'opening' | 'spent'
  /** An answer to another offer is passed over. */
  hear(answer: string): void
  open(): void
  close(): void
}

export interface OfferListener {
  code(offer: string): void
  link(link: Link): void
}

/** Makes both ends of spare links. The codes travel by whatever link there is. */
export interface SpareMaker {
  offer(on: OfferListener): Spare
  /** Gives the way to stop waiting, or null for a code that is no spare's offer. */
  answer(offer: string, on: AnswerListener): (() => void) | null
}

export function spareMaker(makeEnd: MakeEnd, room: () => string): SpareMaker {
  return {
    offer: (on) => new HeldOffer(makeEnd, on),
    answer(text, on) {
      const code = readPairingCode(text)
      if (typeof code === 'string' || code.kind !== 'offer') return null
      // With addresses, a guest could have this device send packets wherever it liked.
      if (code.description.addresses.length > 0) return null
      return answerOffer({ makeEnd, room: room() }, code.description, on)
    },
  }
}

class HeldOffer implements Spare {
  phase: Spare['phase'] = 'asking'
  private end: End | null = null
  private id: number | null = null
  private answer: Description | null = null
  private repeating: ReturnType<typeof setTimeout> | undefined

  constructor(makeEnd: MakeEnd, on: OfferListener) {
    this.agree(makeEnd, on).catch(() => this.close())
  }

  hear(text: string): void {
    const code = readPairingCode(text)
    if (typeof code === 'string' || code.kind !== 'answer') return
    if (this.phase !== 'asking' || code.offer !== this.id) return
    this.answer = code.description
    this.phase = 'ready'
  }

  open(): void {
    const { end, answer } = this
    if (this.phase !== 'ready' || !end || !answer) return
    this.phase = 'opening'
    this.repeatLater(end, answer, 1)
    end.accept(answer).catch(() => this.close())
  }

  close(): void {
    this.phase = 'spent'
    clearTimeout(this.repeating)
    this.end?.close()
  }

  private repeatLater(end: End, answer: Description, round: number): void {
    const named = answer.addresses.some(({ host }) => host.endsWith('.local'))
    const repeat = (): void => {
      end.repeatAddresses(answer, round)
      this.repeatLater(end, answer, round + 1)
    }
    this.repeating = setTimeout(
      repeat,
      named && round <= QUICK_REPEATS ? NAME_REPEAT_MS : REPEAT_MS,
    )
  }

  private async agree(makeEnd: MakeEnd, on: OfferListener): Promise<void> {
    this.end = makeEnd()
    const description = await this.end.holdOffer()
    if (this.phase !== 'asking') return
    this.id = offerId(description)
    on.code(writePairingCode({ kind: 'offer', description }))
    const opened = await this.end.opened
    this.close()
    if (opened) on.link(opened)
  }
}
