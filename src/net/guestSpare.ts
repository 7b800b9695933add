import type { PeerLink } from './channelLink'
import type { Description } from './description'
import type { End, MakeEnd } from './direct'
import { offerId, readPairingCode, writePairingCode } from './pairingCode'

/** An attempt that hears nothing fails for good after 15 s, unless it is given new addresses. */
export const REPEAT_MS = 3000
/** A `.local` name is looked up only when it is given, so this sets how soon such a guest is back. */
export const NAME_REPEAT_MS = 1000
/** Each repeat stays in the connection's memory, so a long wait goes on at the slow pace. */
export const QUICK_REPEATS = 300

/** The guest's end of a link that is agreed now, over a live one, and opened when that dies. */
export interface Spare {
  /** `asking` until the host has answered; `spent` once it has opened, failed or been closed. */
  readonly phase: 'asking' | 'ready' | 'opening' | 'spent'
  open(): void
  close(): void
}

export class GuestSpare implements Spare {
  phase: Spare['phase'] = 'asking'
  private end: End | null = null
  private answer: Description | null = null
  private repeating: ReturnType<typeof setTimeout> | undefined

  /** The seat's token lets the host replace this seat's last spare, even across a reload. */
  constructor(link: PeerLink, token: string, makeEnd: MakeEnd, onLink: (link: PeerLink) => void) {
    this.agree(link, token, makeEnd, onLink).catch(() => this.close())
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

  private async agree(
    link: PeerLink,
    token: string,
    makeEnd: MakeEnd,
    onLink: (link: PeerLink) => void,
  ): Promise<void> {
    this.end = makeEnd()
    const description = await this.end.holdOffer()
    if (this.phase !== 'asking') return
    link.onTalk((text) => this.hear(text, offerId(description)))
    link.say(`${token} ${writePairingCode({ kind: 'offer', description })}`)
    const opened = await this.end.opened
    this.close()
    if (opened) onLink(opened)
  }

  private hear(text: string, offer: number): true {
    const code = readPairingCode(text)
    if (typeof code === 'string' || code.kind !== 'answer') return true
    if (this.phase !== 'asking' || code.offer !== offer) return true
    if (code.description.addresses.length === 0) this.close()
    else {
      this.answer = code.description
      this.phase = 'ready'
    }
    return true
  }
}
