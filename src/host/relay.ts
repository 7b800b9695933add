import type { Unsubscribe } from 'nanoevents'
import type { LinkId } from '../engine/hub/connection'
import type { Link } from '../net/link'
import { ADMITTED, CLOSE, CLOSE_FOR_GOOD, fromLine, toLine, type ToWorker } from './messages'

/** Above this backlog a link is sent no patches, until it has fallen below the second figure. */
const CONGESTED_BYTES = 32 * 1024
const CLEARED_BYTES = 4 * 1024
const DRAIN_CHECK_MS = 100

interface Relayed {
  readonly link: Link
  readonly trusted: boolean
  readonly subscriptions: Unsubscribe[]
  /** Its first frame, which says who it is. */
  hello?: string
  onAdmitted?: () => void
  congested: boolean
}

/** Passes frames between links, which exist only on the page, and the worker. It reads none of them. */
export class Relay {
  private readonly links = new Map<LinkId, Relayed>()
  private lastId = 0
  private closed = false

  constructor(private readonly post: (message: ToWorker) => void) {}

  /** `onAdmitted` is called once, if the room lets that link's guest in. */
  admit(link: Link, trusted: boolean, onAdmitted?: () => void): void {
    if (this.closed) return link.close()
    const id = ++this.lastId
    const entry: Relayed = { link, trusted, subscriptions: [], onAdmitted, congested: false }
    this.links.set(id, entry)
    this.post({ type: 'open', link: id, trusted })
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
      if (frame === CLOSE || frame === CLOSE_FOR_GOOD) this.drop(id, frame === CLOSE_FOR_GOOD)
      else if (entry && frame === ADMITTED) {
        entry.onAdmitted?.()
        entry.onAdmitted = undefined
      } else if (entry) {
        entry.link.send(frame)
        if (!entry.congested && entry.link.bufferedAmount > CONGESTED_BYTES) this.drain(id, entry)
      }
    }
  }

  /** Introduces every link to a worker that has taken the place of another. */
  replay(): void {
    for (const [link, { trusted, hello }] of this.links) {
      this.post({ type: 'open', link, trusted })
      if (hello !== undefined) this.post(toLine(link, hello))
    }
  }

  close(): void {
    this.closed = true
    for (const id of this.links.keys()) this.drop(id)
  }

  private drain(id: LinkId, entry: Relayed): void {
    const congested = this.links.has(id) && entry.link.bufferedAmount > CLEARED_BYTES
    if (congested !== entry.congested) this.post({ type: 'congestion', link: id, congested })
    entry.congested = congested
    if (congested) setTimeout(() => this.drain(id, entry), DRAIN_CHECK_MS)
  }

  private drop(id: LinkId, forGood = false): void {
    const entry = this.links.get(id)
    this.links.delete(id)
    for (const unsubscribe of entry?.subscriptions ?? []) unsubscribe()
    entry?.link.close(forGood)
  }
}
