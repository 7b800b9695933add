import { createNanoEvents, type Unsubscribe } from 'nanoevents'
import { resumesIn, roomTime } from '../engine/clock'
import type { Command, Farewell } from '../engine/commands'
import type { GuestFrame } from '../engine/guestFrames'
import { MAX_ROOM_CONTENT_CHARACTERS, SILENT_AFTER_MS } from '../engine/limits'
import { applyPatch, diff, type Fields } from '../engine/patch'
import type { SeatId } from '../engine/player'
import { readRiderFrame, RIDER } from '../engine/protocol'
import type { View } from '../engine/roomView'
import type { Link } from '../net/link'
import { HostClock } from './hostClock'
import { readHostFrame, type ReadFrame } from './hostFrames'
import { helloFrom, type ClientIdentity } from './identity'
import { Outbox } from './outbox'
import { BROWSER, type Platform } from './platform'

/** `silent` has a link on which nothing has come for a while; `unlinked` has lost its link. */
export type ClientState =
  | { readonly is: 'connecting' | 'live' | 'silent' | 'unlinked' }
  | { readonly is: 'ended'; readonly reason: Farewell }

interface ClientEvents {
  view(view: View): void
  state(state: ClientState): void
  cue(cue: unknown): void
  /** The room's code, or `unanswered` for a tap that was given up. */
  refusal(code: string): void
  /** Whether a tap is being held until the host is back. */
  waiting(waiting: boolean): void
  offer(offer: unknown): void
  /** A whole view has come: on a new link, or from a host that has restarted. */
  linked(): void
  beat(ping: FrameOf<'ping'>): void
  /** The host has given the room up. Its link is closed by now. */
  moved(frame: FrameOf<'moved'>): void
  /** A frame for the device rather than the screen. Unchecked. */
  aside(frame: Fields): void
  rider(seat: SeatId, frame: string): void
}

type FrameOf<Kind> = Extract<ReadFrame, { t: Kind }>

interface Adopted {
  readonly link: Link
  readonly attempt: number
  readonly subscriptions: Unsubscribe[]
  /** A whole view, on a new link or from a host that has restarted, sets the clock by this. */
  lastPing?: { ping: FrameOf<'ping'>; at: number }
  /** The parts so far of a long frame. */
  parts: string
}

/** One screen's end of a room. It outlives its links, and keeps the latest view between them. */
export class RoomClient {
  view: View | null = null
  state: ClientState = { is: 'connecting' }
  /** What the host has offered to the remote. Unchecked. */
  offer: unknown = null
  /** Set from a host's giving the room up until another is heard: whom it named, if anyone. */
  sent: { readonly to: SeatId | null } | null = null

  private readonly events = createNanoEvents<ClientEvents>()
  private readonly clock = new HostClock()
  private readonly adopted = new Set<Adopted>()
  private readonly outbox: Outbox
  private readonly page: string
  private live: Adopted | null = null
  private attempts = 0
  private cancelSilence: (() => void) | undefined

  constructor(
    public identity: ClientIdentity,
    private readonly platform: Platform = BROWSER,
  ) {
    this.page = platform.newPageId()
    this.outbox = new Outbox(platform, {
      waiting: (waiting) => this.events.emit('waiting', waiting),
      unanswered: () => this.events.emit('refusal', 'unanswered'),
    })
  }

  get link(): Link | null {
    return this.live?.link ?? null
  }

  on<Name extends keyof ClientEvents>(name: Name, listener: ClientEvents[Name]): Unsubscribe {
    return this.events.on(name, listener)
  }

  /** Says hello on a new link. It becomes the live one when the host answers on it. */
  adopt(link: Link, identity = this.identity): void {
    if (this.state.is === 'ended') return link.close()
    this.identity = identity
    const entry: Adopted = { link, attempt: ++this.attempts, subscriptions: [], parts: '' }
    this.adopted.add(entry)
    entry.subscriptions.push(
      link.onFrame((text) => this.receive(entry, text)),
      link.onClose(() => this.lose(entry)),
    )
    const { page, view } = this
    send(link, helloFrom(identity, { page, attempt: entry.attempt, code: view?.room.code }))
  }

  /** Lets go of every link, so that no earlier host can answer once another has been chosen. */
  unlink(): void {
    for (const entry of this.adopted) this.lose(entry)
  }

  /** For the host or another device. It is sent now or never. */
  aside(frame: Extract<GuestFrame, { t: 'tell' | 'want' }>): void {
    if (this.live) send(this.live.link, frame)
  }

  /** Sent once: now, or when the host is back within `HOLD_TAP_MS`. */
  command(command: Command): void {
    if (this.state.is !== 'ended') this.outbox.add({ t: 'command', command })
  }

  /** As `command`, for an action in a match. */
  act(action: unknown, match = this.view?.room.match?.id): void {
    if (match !== undefined && this.state.is !== 'ended')
      this.outbox.add({ t: 'act', match, action })
  }

  /** An action that is worth sending only now. False if there is no link. */
  stream(action: unknown, match = this.view?.room.match?.id): boolean {
    if (match === undefined || !this.live || this.state.is !== 'live') return false
    send(this.live.link, { t: 'act', match, action })
    return true
  }

  roomTime(): number {
    return this.view ? roomTime(this.view.room.clock, this.hostTime()) : 0
  }

  /** Milliseconds until the clock moves again: 0 while it does, and null during a pause. */
  resumesIn(): number | null {
    return this.view ? resumesIn(this.view.room.clock, this.hostTime()) : 0
  }

  /** Lets go of the room without giving up the seat. */
  close(reason: Farewell = 'left'): void {
    this.end(reason)
  }

  private hostTime(): number {
    return this.clock.hostTime(this.platform.now())
  }

  private receive(entry: Adopted, text: string): void {
    if (text.startsWith(RIDER)) {
      if (entry === this.live) this.events.emit('rider', ...readRiderFrame(text))
      return
    }
    let frame: ReadFrame | null
    try {
      const current = entry === this.live ? this.view : null
      frame = readHostFrame(text, current)
      if (frame?.t === 'part') frame = readPart(entry, frame, current)
    } catch {
      // A new link starts with a whole view, which mends whatever this one got wrong.
      return this.lose(entry)
    }
    if (frame?.tap !== undefined) this.outbox.confirm(frame.tap)
    if (frame?.t === 'patch') this.show(frame.view, frame.cues)
    else if (frame?.t === 'ping') this.answer(entry, frame)
    else if (frame?.t === 'view') this.goLive(entry, frame)
    else if (frame?.t === 'offer') this.events.emit('offer', (this.offer = frame.offer))
    else if (frame?.t === 'aside') this.events.emit('aside', frame.fields)
    else if (frame?.t === 'moved') this.letGo(frame)
    else if (frame?.t === 'bye') this.end(frame.reason)
    else if (frame?.t === 'refused') {
      if (frame.code === 'missing-content') this.outbox.forgetContent()
      this.events.emit('refusal', frame.code)
    }
  }

  private answer(entry: Adopted, ping: FrameOf<'ping'>): void {
    const at = this.platform.now()
    send(entry.link, { t: 'pong', at: Math.floor(at) })
    entry.lastPing = { ping, at }
    if (entry !== this.live || !this.clock.sample(ping, at)) return
    this.heard()
    this.events.emit('beat', ping)
  }

  private letGo(frame: FrameOf<'moved'>): void {
    const { view } = this
    this.sent = frame
    this.outbox.unsend()
    this.unlink()
    if (view?.me.hosts) this.show({ ...view, me: { ...view.me, hosts: false, steers: false } }, [])
    this.events.emit('moved', frame)
  }

  private goLive(entry: Adopted, { view, run, content = [] }: FrameOf<'view'>): void {
    this.live = entry
    this.sent = null
    for (const other of this.adopted) if (other.attempt < entry.attempt) this.lose(other)
    this.clock.reset()
    if (entry.lastPing) this.clock.sample(entry.lastPing.ping, entry.lastPing.at)
    // A tap that was meant for one match must not land in another of the same number.
    if (this.view && this.view.room.helm.story !== view.room.helm.story) this.outbox.clear()
    this.outbox.use(entry.link, { local: this.isLocal(view), run, has: content })
    // What is as it was keeps its identity, so that coming back redraws only what changed.
    const patch = diff(this.view, view)
    // The cast holds because that patch turns the last view into this one.
    this.show(
      patch === undefined ? (this.view ?? view) : (applyPatch(this.view, patch) as View),
      [],
    )
    this.events.emit('linked')
    this.heard()
  }

  /** The room runs on this device, so the link has no limits and cannot fall silent. */
  private isLocal(view: View | null): boolean {
    return this.identity.token === undefined || view?.me.hosts === true
  }

  private show(view: View, cues: readonly unknown[]): void {
    if (view !== this.view) this.events.emit('view', (this.view = view))
    for (const cue of cues) this.events.emit('cue', cue)
  }

  private heard(): void {
    this.cancelSilence?.()
    if (!this.live) return
    if (!this.isLocal(this.view)) {
      this.cancelSilence = this.platform.after(SILENT_AFTER_MS, () => this.enter({ is: 'silent' }))
    }
    this.enter({ is: 'live' })
  }

  private lose(entry: Adopted): void {
    if (!this.adopted.delete(entry)) return
    for (const unsubscribe of entry.subscriptions) unsubscribe()
    entry.link.close()
    if (entry !== this.live) return
    this.live = null
    this.cancelSilence?.()
    this.enter({ is: 'unlinked' })
  }

  private end(reason: Farewell): void {
    this.live = null
    this.cancelSilence?.()
    this.outbox.clear()
    this.unlink()
    this.enter({ is: 'ended', reason })
  }

  private enter(state: ClientState): void {
    if (this.state.is === 'ended') return
    const changed = this.state.is !== state.is
    if (changed) this.state = state
    this.outbox.setLive(state.is === 'live')
    if (changed) this.events.emit('state', state)
  }
}

/** Gives the whole frame at its last part, and null before. */
function readPart(entry: Adopted, part: FrameOf<'part'>, current: View | null): ReadFrame | null {
  const text = entry.parts + part.text
  if (text.length > MAX_ROOM_CONTENT_CHARACTERS) throw new RangeError('The frame is endless')
  entry.parts = part.more ? text : ''
  return part.more ? null : readHostFrame(text, current)
}

function send(link: Link, frame: GuestFrame): void {
  link.send(JSON.stringify(frame))
}
