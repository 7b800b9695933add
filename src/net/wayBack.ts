import type { PeerLink } from './channelLink'
import type { Spare } from './guestSpare'
import type { Link, Undo } from './link'
import { wait } from './wait'

/** `lost` once neither way has worked for a while. The search goes on all the same. */
export type Whereabouts = 'connected' | 'searching' | 'lost'

/** A spare opens in a few milliseconds or not at all, and saves a call if it does. */
export const SPARE_HEAD_START_MS = 300
export const REDIAL_MS = 1000
const WELCOME_PATIENCE_MS = 4000
export const LOST_AFTER_MS = 10_000
/** How often a connected guest makes sure that it has a spare. */
export const UPKEEP_MS = 5000

export interface WayBackParts {
  readonly client: {
    readonly state: { readonly is: string }
    readonly link: Link | null
    adopt(link: Link): void
    onState(listener: () => void): Undo
  }
  /** Calls the room through the broker once. Null if that fails. */
  readonly call: (signal: AbortSignal) => Promise<PeerLink | null>
  readonly agreeSpare: (over: PeerLink, onLink: (link: PeerLink) => void) => Spare
  readonly onChange: (whereabouts: Whereabouts) => void
}

/** Keeps a seated guest linked: holds a spare, and tries it and the broker when the link dies. */
export class WayBack {
  private readonly links = new WeakMap<Link, PeerLink>()
  private readonly undos: Undo[]
  private spare: Spare | null = null
  private spareOver: PeerLink | null = null
  /** The spare was found unready at the last upkeep, and gets no more time at the next. */
  private overdue = false
  private search: AbortController | null = null
  private closed = false

  constructor(
    private readonly parts: WayBackParts,
    first: PeerLink,
  ) {
    const upkeep = setInterval(() => this.keepUp(), UPKEEP_MS)
    this.undos = [parts.client.onState(() => this.follow()), () => clearInterval(upkeep)]
    this.watch(first)
    this.follow()
  }

  /** Takes a link to the same room, however it was made. */
  adopt(link: PeerLink): void {
    if (this.closed) return link.close()
    this.parts.client.adopt(link)
    this.watch(link)
  }

  close(): void {
    this.closed = true
    for (const undo of this.undos.splice(0)) undo()
    this.search?.abort()
    this.spare?.close()
  }

  /** The client can move from one link to another with no change of state. */
  private watch(link: PeerLink): void {
    this.links.set(link, link)
    link.onClose(() => this.follow())
  }

  private follow(): void {
    if (this.closed) return
    const { is } = this.parts.client.state
    if (is === 'ended') return this.close()
    if (is !== 'live') return this.startSearch()
    if (this.search) {
      this.search.abort()
      this.search = null
      this.parts.onChange('connected')
    }
    // A spare that is opening outlasts the return of the same link: a device that wakes reads
    // heartbeats that had queued up, over a link that the host may long have closed.
    if (this.liveLink() !== this.spareOver) this.renewSpare()
  }

  private keepUp(): void {
    if (this.search) return
    const unready = this.spare?.phase !== 'ready'
    if ((unready && this.overdue) || this.liveLink() !== this.spareOver) this.renewSpare()
    else this.overdue = unready
  }

  private liveLink(): PeerLink | null {
    const { link } = this.parts.client
    return (link && this.links.get(link)) ?? null
  }

  private renewSpare(): void {
    const link = this.liveLink()
    if (!link || link.closed) return
    this.spare?.close()
    this.overdue = false
    this.spareOver = link
    this.spare = this.parts.agreeSpare(link, (opened) => this.adopt(opened))
  }

  private startSearch(): void {
    // Its answer may have come since the search began.
    this.spare?.open()
    if (this.search) return
    this.search = new AbortController()
    const { signal } = this.search
    this.overdue = false
    this.parts.onChange('searching')
    void this.keepCalling(signal)
    void wait(LOST_AFTER_MS, signal).then(() => signal.aborted || this.parts.onChange('lost'))
  }

  private async keepCalling(signal: AbortSignal): Promise<void> {
    if (this.spare?.phase === 'opening') await wait(SPARE_HEAD_START_MS, signal)
    while (!signal.aborted) {
      const link = await this.parts.call(signal)
      if (signal.aborted) return link?.close()
      if (link) this.adopt(link)
      await wait(link ? WELCOME_PATIENCE_MS : REDIAL_MS, signal)
    }
  }
}
