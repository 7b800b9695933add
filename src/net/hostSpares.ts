import { MAX_PLAYERS, MAX_SPECTATORS } from '../engine/limits'
import type { PeerLink } from './channelLink'
import type { Description } from './description'
import type { End, MakeEnd } from './direct'
import { MAX_CODE_CHARACTERS, offerId, readPairingCode, writePairingCode } from './pairingCode'
import { TOKEN_PATTERN } from './token'

export const MAX_SPARES = MAX_PLAYERS + MAX_SPECTATORS + 10
/** A guest asks once on each link, and then no more than once in 5 s. */
export const MAX_ASKS_AT_ONCE = 8
const ASK_EVERY_MS = 2000
const MAX_ASK_CHARACTERS = MAX_CODE_CHARACTERS + 40

export interface SpareParts {
  readonly makeEnd: MakeEnd
  readonly roomCode: () => string
  readonly onLink: (link: PeerLink) => void
}

interface Waiting {
  readonly end: End
  /** The link over which it was agreed. */
  readonly link: PeerLink
  readonly linkNumber: number
}

/** The host's ends of all spare links: one for each token, waiting without a deadline. */
export class HostSpares {
  private readonly waiting = new Map<string, Waiting>()
  private closed = false
  private linksServed = 0

  constructor(private readonly parts: SpareParts) {}

  /** Answers this link's requests for a spare. Anything else that it says gets it cut off. */
  serve(link: PeerLink): void {
    let owner: string | null = null
    const allowed = rateLimit()
    const linkNumber = ++this.linksServed
    link.onTalk((text) => {
      // The room says nothing to a link until it has let it in.
      if (!link.used || text.length > MAX_ASK_CHARACTERS || !allowed()) return false
      const [token = '', offer = ''] = text.split(' ')
      const code = readPairingCode(offer)
      if (typeof code === 'string' || code.kind !== 'offer') return false
      // With addresses, a guest could have the host send packets wherever it liked.
      if (code.description.addresses.length > 0) return false
      if (!TOKEN_PATTERN.test(token) || (owner ??= token) !== token) return false
      // A request held up on a guest's old link must not undo the one made on its new link.
      const overtaken = this.waiting.get(token)
      if (overtaken && overtaken.linkNumber > linkNumber && !overtaken.link.closed) return true
      void this.answer({ link, linkNumber }, token, code.description)
      return true
    })
    link.onClose(() => {
      if (owner === null || this.waiting.get(owner)?.link !== link) return
      if (link.closedForGood) this.drop(owner)
    })
  }

  close(): void {
    this.closed = true
    for (const token of this.waiting.keys()) this.drop(token)
  }

  private async answer(
    asker: Omit<Waiting, 'end'>,
    token: string,
    offer: Description,
  ): Promise<void> {
    this.drop(token)
    if (this.closed || !this.makeRoom()) return
    let end: End | undefined
    try {
      end = this.parts.makeEnd()
      this.waiting.set(token, { ...asker, end })
      const description = await end.answer(offer)
      const room = this.parts.roomCode()
      asker.link.say(writePairingCode({ kind: 'answer', description, offer: offerId(offer), room }))
      const opened = await end.opened
      if (opened) this.parts.onLink(opened)
    } catch {
      // The guest plays on without a spare, and asks again later.
    } finally {
      if (this.waiting.get(token)?.end === end) this.drop(token)
    }
  }

  /** When full, gives up the oldest spare whose guest is away. */
  private makeRoom(): boolean {
    for (const [token, { link }] of this.waiting) {
      if (this.waiting.size >= MAX_SPARES && link.closed) this.drop(token)
    }
    return this.waiting.size < MAX_SPARES
  }

  private drop(token: string): void {
    this.waiting.get(token)?.end.close()
    this.waiting.delete(token)
  }
}

function rateLimit(): () => boolean {
  let credit = MAX_ASKS_AT_ONCE
  let countedAt = performance.now()
  return () => {
    const now = performance.now()
    credit = Math.min(MAX_ASKS_AT_ONCE, credit + (now - countedAt) / ASK_EVERY_MS) - 1
    countedAt = now
    return credit >= 0
  }
}
