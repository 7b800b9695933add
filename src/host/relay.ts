import type { Unsubscribe } from 'nanoevents'
import { FAREWELLS, type Farewell } from '../engine/commands'
import type { LinkId } from '../engine/hub/connection'
import type { Link } from '../net/link'
import { ADMITTED, CLOSE, fromLine, toLine, type ToWorker } from './messages'

/** Above this backlog a link is sent no patches, until it has fallen below the second figure. */
const CONGESTED_BYTES = 32 * 1024
const CLEARED_BYTES = 4 * 1024
const DRAIN_CHECK_MS = 100

export interface Arrival {
  /** The link's first frame, where the page has read that already. */
  readonly hello?: string
  /** Called once, when the room lets that link's guest in, or with why it does not. */
  readonly onVerdict?: (refusal: Farewell | null) => void
}

interface Relayed {
  readonly link: Link
  readonly trusted: boolean
  readonly subscriptions: Unsubscribe[]
  /** Its first frame, which says who it is. */
  hello?: string
  onVerdict?: Arrival['onVerdict']
  congested: boolean
}

/** Passes frames between links, which exist only on the page, and the worker. It reads none of them. */
export class Relay {
  private readonly links = new Map<LinkId, Relayed>()
  private lastId = 0
  private closed = false

  constructor(private readonly post: (message: ToWorker) => void) {}

  admit(link: Link, trusted: boolean, { hello, onVerdict }: Arrival = {}): void {
    if (this.closed) return link.close()
    const id = ++this.lastId
    const entry: Relayed = { link, trusted, subscriptions: [], hello, onVerdict, congested: false }
    this.links.set(id, entry)
    this.introduce(id, entry)
    entry.subscriptions.push(
      link.onFrame((frame) => {
        entry.hello ??= frame
        this.post(toLine(id, frame))
      }),
      link.onClose(() => {
        this.drop(id)
        this.post({ type: 'closed', link: id })
      }),
    )
  }

  deliver(lines: string): void {
    for (const line of lines.split('\n')) {
      const [id, frame] = fromLine(line)
      const entry = this.links.get(id)
      if (frame.startsWith(CLOSE)) {
        const refusal = FAREWELLS.find((reason) => frame === CLOSE + reason)
        if (refusal) entry?.onVerdict?.(refusal)
        this.drop(id)
      } else if (entry && frame === ADMITTED) {
        entry.onVerdict?.(null)
        entry.onVerdict = undefined
      } else if (entry) {
        entry.link.send(frame)
        if (!entry.congested && entry.link.bufferedAmount > CONGESTED_BYTES) this.drain(id, entry)
      }
    }
  }

  /** Introduces every link to a worker that has taken the place of another. */
  replay(): void {
    for (const [id, entry] of this.links) this.introduce(id, entry)
  }

  close(): void {
    this.closed = true
    for (const id of this.links.keys()) this.drop(id)
  }

  private introduce(link: LinkId, { trusted, hello }: Relayed): void {
    this.post({ type: 'open', link, trusted })
    if (hello !== undefined) this.post(toLine(link, hello))
  }

  private drain(id: LinkId, entry: Relayed): void {
    const congested = this.links.has(id) && entry.link.bufferedAmount > CLEARED_BYTES
    if (congested !== entry.congested) this.post({ type: 'congestion', link: id, congested })
    entry.congested = congested
    if (congested) setTimeout(() => this.drain(id, entry), DRAIN_CHECK_MS)
  }

  private drop(id: LinkId): void {
    const entry = this.links.get(id)
    this.links.delete(id)
    for (const unsubscribe of entry?.subscriptions ?? []) unsubscribe()
    entry?.link.close()
  }
}
