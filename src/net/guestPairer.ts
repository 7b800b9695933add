import { readCode } from '../engine/code'
import type { Link } from './link'
import type { End, MakeEnd } from './direct'
import { offerId, readPairingCode, writePairingCode, type CodeProblem } from './pairingCode'

export const OPEN_PATIENCE_MS = 9000

export type GuestStep =
  | { readonly is: 'preparing' | 'linking' | 'linked' | 'no-network' }
  | { readonly is: 'showing'; readonly code: string }

/** Why a code was of no use. Pairing goes on after each. */
export type GuestScanProblem = CodeProblem | 'join-link' | 'guests-code' | 'not-mine' | 'other-room'

export interface GuestPairerParts {
  readonly makeEnd: MakeEnd
  /** The room in which this guest is seated, if any: no other will do. */
  readonly room: () => string | null
  readonly onStep: (step: GuestStep) => void
  /** The host answered, and no link came of it. A new offer follows. */
  readonly onUnreachable: () => void
  readonly onLink: (link: Link, room: string) => void
}

/** A guest's half of pairing: shows an offer, and reads the answer to it. */
export class GuestPairer {
  private end: End | null = null
  /** The id of the offer on show. */
  private offer: number | null = null
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly parts: GuestPairerParts) {}

  /** Makes a new offer. The camera should be open by now: its permission reveals addresses. */
  async start(): Promise<void> {
    this.close()
    this.parts.onStep({ is: 'preparing' })
    let end: End | null = null
    try {
      end = this.end = this.parts.makeEnd()
      const description = await end.offer()
      if (this.end !== end) return
      if (description.addresses.length === 0) return this.giveUp()
      this.offer = offerId(description)
      this.parts.onStep({ is: 'showing', code: writePairingCode({ kind: 'offer', description }) })
    } catch {
      if (this.end === end) this.giveUp()
    }
  }

  read(text: string): GuestScanProblem | null {
    const code = readPairingCode(text)
    if (code === 'foreign' && readCode(text)) return 'join-link'
    if (typeof code === 'string') return code
    if (code.kind === 'offer') return 'guests-code'
    const { end } = this
    if (!end || this.offer === null) return null
    if (code.offer !== this.offer) return 'not-mine'
    if ((this.parts.room() ?? code.room) !== code.room) return 'other-room'

    this.offer = null
    this.parts.onStep({ is: 'linking' })
    this.timer = setTimeout(() => end.close(), OPEN_PATIENCE_MS)
    end.accept(code.description).catch(() => end.close())
    void end.opened.then((link) => this.finish(end, link, code.room))
    return null
  }

  close(): void {
    clearTimeout(this.timer)
    this.end?.close()
    this.end = this.offer = null
  }

  private finish(end: End, link: Link | null, room: string): void {
    if (this.end !== end) return link?.close()
    if (!link) {
      this.parts.onUnreachable()
      return void this.start()
    }
    this.close()
    this.parts.onStep({ is: 'linked' })
    this.parts.onLink(link, room)
  }

  private giveUp(): void {
    this.close()
    this.parts.onStep({ is: 'no-network' })
  }
}
