import { resumesIn, roomTime } from '../engine/clock'
import type { Command, Farewell } from '../engine/commands'
import type { GuestFrame } from '../engine/guestFrames'
import { SILENT_AFTER_MS } from '../engine/limits'
import { applyPatch, diff } from '../engine/patch'
import type { SeatId } from '../engine/player'
import { PROTOCOL_VERSION } from '../engine/protocol'
import type { View } from '../engine/roomView'
import type { Link, Undo } from '../net/link'
import { HostClock } from './hostClock'
import { readHostFrame, type Heard } from './hostFrames'
import { Listeners } from './listeners'
import { devicePlatform, type Platform } from './platform'

export interface GuestIdentity {
  readonly token: string
  readonly name: string
  readonly watch: boolean
  readonly code: string | null
}

export type ClientIdentity = GuestIdentity | { readonly attach: 'host' | SeatId }

/** `silent` has a link on which nothing has come for a while; `unlinked` has lost its link. */
export type ClientState =
  | { readonly is: 'connecting' | 'live' | 'silent' | 'unlinked' }
  | { readonly is: 'ended'; readonly reason: Farewell }

interface Adopted {
  readonly link: Link
  readonly attempt: number
  readonly undo: Undo[]
  /** The ping that comes just before the view, kept until this link is the live one. */
  firstPing?: { ping: Extract<Heard, { t: 'ping' }>; at: number }
}

/** One screen's end of a room. It outlives its links, and keeps the latest view between them. */
export class RoomClient {
  view: View | null = null
  state: ClientState = { is: 'connecting' }

  private readonly views = new Listeners<View>()
  private readonly states = new Listeners<ClientState>()
  private readonly cues = new Listeners<unknown>()
  private readonly refusals = new Listeners<string>()
  readonly onView = this.views.add
  readonly onState = this.states.add
  readonly onCue = this.cues.add
  readonly onRefusal = this.refusals.add

  private readonly clock = new HostClock()
  private readonly adopted = new Set<Adopted>()
  private readonly page: string
  private live: Adopted | null = null
  private attempts = 0
  private cancelSilence: Undo | null = null

  constructor(
    readonly identity: ClientIdentity,
    private readonly platform: Platform = devicePlatform,
  ) {
    this.page = platform.newPageId()
  }

  get link(): Link | null {
    return this.live?.link ?? null
  }

  /** Says hello on a new link. It becomes the live one when the host answers on it. */
  adopt(link: Link): void {
    if (this.state.is === 'ended') return link.close()
    const entry: Adopted = { link, attempt: ++this.attempts, undo: [] }
    this.adopted.add(entry)
    entry.undo.push(
      link.onFrame((text) => this.receive(entry, text)),
      link.onClose(() => this.lose(entry)),
    )
    send(link, this.hello(entry.attempt))
  }

  /** False if it was not sent. Nothing is queued, so that a tap cannot land in a later phase. */
  command(command: Command): boolean {
    return this.sendLive({ t: 'command', command })
  }

  act(action: unknown, match = this.view?.room.match?.id): boolean {
    return match !== undefined && this.sendLive({ t: 'act', match, action })
  }

  roomTime(): number {
    return this.view ? roomTime(this.view.room.clock, this.hostTime()) : 0
  }

  /** Milliseconds until the clock moves again: 0 while it does, and null during a pause. */
  resumesIn(): number | null {
    return this.view ? resumesIn(this.view.room.clock, this.hostTime()) : 0
  }

  /** Lets go of the room without giving up the seat. */
  close(): void {
    this.end('left')
  }

  private hostTime(): number {
    return this.clock.hostTime(this.platform.now())
  }

  private hello(attempt: number): GuestFrame {
    const { identity, page } = this
    if ('attach' in identity) return { t: 'attach', as: identity.attach }
    const { token, name, watch } = identity
    const code = this.view?.room.code ?? identity.code
    return { t: 'hello', protocol: PROTOCOL_VERSION, token, page, attempt, name, watch, code }
  }

  private sendLive(frame: GuestFrame): boolean {
    // The host's own screen may speak right after its hello, since that link cannot fail.
    const opening = 'attach' in this.identity ? this.adopted.values().next().value : undefined
    const entry = this.state.is === 'live' ? this.live : opening
    if (entry) send(entry.link, frame)
    return Boolean(entry)
  }

  private receive(entry: Adopted, text: string): void {
    let frame: Heard | null
    try {
      frame = readHostFrame(text, entry === this.live ? this.view : null)
    } catch {
      // A new link starts with a whole view, which mends whatever this one got wrong.
      return this.lose(entry)
    }
    if (frame?.t === 'patch') this.show(frame.view, frame.cues)
    else if (frame?.t === 'ping') this.answer(entry, frame)
    else if (frame?.t === 'view') this.goLive(entry, frame.view)
    else if (frame?.t === 'refused') this.refusals.emit(frame.code)
    else if (frame?.t === 'bye') this.end(frame.reason)
  }

  private answer(entry: Adopted, ping: Extract<Heard, { t: 'ping' }>): void {
    const at = this.platform.now()
    send(entry.link, { t: 'pong', at: Math.floor(at) })
    if (entry !== this.live) entry.firstPing = { ping, at }
    else if (this.clock.sample(ping, at)) this.heard()
  }

  private goLive(entry: Adopted, view: View): void {
    this.live = entry
    for (const other of this.adopted) if (other.attempt < entry.attempt) this.lose(other)
    this.clock.reset()
    if (entry.firstPing) this.clock.sample(entry.firstPing.ping, entry.firstPing.at)
    // What is as it was keeps its identity, so that coming back redraws only what changed.
    const patch = diff(this.view, view)
    // The cast holds because that patch turns the last view into this one.
    this.show(
      patch === undefined ? (this.view ?? view) : (applyPatch(this.view, patch) as View),
      [],
    )
    this.heard()
  }

  private show(view: View, cues: readonly unknown[]): void {
    if (view !== this.view) this.views.emit((this.view = view))
    for (const cue of cues) this.cues.emit(cue)
  }

  private heard(): void {
    this.cancelSilence?.()
    if (!this.live) return
    if (!('attach' in this.identity)) {
      this.cancelSilence = this.platform.after(SILENT_AFTER_MS, () => this.enter({ is: 'silent' }))
    }
    this.enter({ is: 'live' })
  }

  private lose(entry: Adopted): void {
    if (!this.adopted.delete(entry)) return
    for (const undo of entry.undo) undo()
    entry.link.close()
    if (entry !== this.live) return
    this.live = null
    this.cancelSilence?.()
    this.enter({ is: 'unlinked' })
  }

  private end(reason: Farewell): void {
    this.live = null
    this.cancelSilence?.()
    for (const entry of this.adopted) this.lose(entry)
    this.enter({ is: 'ended', reason })
  }

  private enter(state: ClientState): void {
    if (this.state.is === 'ended' || this.state.is === state.is) return
    this.states.emit((this.state = state))
  }
}

function send(link: Link, frame: GuestFrame): void {
  link.send(JSON.stringify(frame))
}
