import { inFrames, refTo, stringifyWithContent } from '../engine/content'
import type { Command } from '../engine/commands'
import {
  HOLD_TAP_MS,
  MAX_CONTENT_CHARACTERS,
  MAX_GUEST_BURST_FRAMES,
  MAX_GUEST_FRAME_BYTES,
  MAX_GUEST_FRAMES_PER_SECOND,
} from '../engine/limits'
import { exceedsBytes } from '../engine/text'
import type { Link } from '../net/link'
import type { Timers } from './platform'

/** Half of what the host allows, which leaves room for pongs and streams, and for a stall. */
const BURST_FRAMES = MAX_GUEST_BURST_FRAMES / 2
const FRAME_EVERY_MS = 2000 / MAX_GUEST_FRAMES_PER_SECOND
/** Longer settings travel as content, so that their command fits in a frame. */
const MAX_SETTINGS_BYTES = MAX_GUEST_FRAME_BYTES - 256

export type TapFrame =
  | { readonly t: 'act'; readonly match: number; readonly action: unknown }
  | { readonly t: 'command'; readonly command: Command }

interface Tap {
  readonly number: number
  /** Its frame, without the number. */
  readonly text: string
  readonly content: ReadonlyMap<string, string>
  readonly madeAt: number
  sentOn: Link | null
}

/**
 * Gets each tap to the host once. A tap is kept until the host says that it has read it, so one
 * that was made with no link, or that went into a dying one, is sent when the host is back.
 */
export class Outbox {
  private taps: Tap[] = []
  private count = 0
  private link: Link | null = null
  private run: string | undefined
  private paced = true
  private live = false
  /** Frames that wait for their turn on the link, and the content that the host has or is sent. */
  private queue: string[] = []
  private hostHas = new Set<string>()
  private nextFrameAt = -Infinity
  private cancelWake: (() => void) | undefined

  constructor(
    private readonly timers: Timers,
    private readonly on: { waiting(waiting: boolean): void; unanswered(): void },
  ) {}

  add(frame: TapFrame): void {
    const content = new Map<string, string>()
    const text = stringifyWithContent(withSmallSettings(frame, content), content)
    // Someone who sees nothing happen taps again, and means it once.
    if (!this.live && this.taps.at(-1)?.text === text) return
    this.taps.push({ number: ++this.count, text, content, madeAt: this.timers.now(), sentOn: null })
    this.step()
  }

  /** Forgets the taps up to this one. */
  confirm(number: number): void {
    this.taps = this.taps.filter((tap) => tap.number > number)
  }

  /** Moves to a new link. A host that has restarted cannot say which taps it read, so none is repeated. */
  use(link: Link, host: { local: boolean; run: string; has: readonly string[] }): void {
    this.drop((tap) => this.isOverdue(tap) || (host.run !== this.run && tap.sentOn !== null))
    this.run = host.run
    this.link = link
    this.paced = !host.local
    this.queue = []
    this.hostHas = new Set(host.has)
  }

  setLive(live: boolean): void {
    // A page that slept has not run its timer.
    if (!this.live) this.drop((tap) => this.isOverdue(tap))
    this.live = live
    this.step()
  }

  /** The host has let go of content to make room, so it is sent again when next named. */
  forgetContent(): void {
    this.hostHas.clear()
  }

  /** The host has moved the room, and has named the last tap that it read. The rest go to the next. */
  unsend(): void {
    for (const tap of this.taps) tap.sentOn = null
  }

  clear(): void {
    this.taps = []
    this.setLive(false)
  }

  private step(): void {
    this.cancelWake?.()
    if (!this.live) this.drop((tap) => this.isOverdue(tap))
    const wakeAt = this.live ? this.send() : (this.taps[0]?.madeAt ?? Infinity) + HOLD_TAP_MS
    if (wakeAt !== Infinity)
      this.cancelWake = this.timers.after(wakeAt - this.timers.now(), () => this.step())
    this.on.waiting(!this.live && this.taps.length > 0)
  }

  /** Sends as much as the pace allows, and gives the time for the rest. */
  private send(): number {
    const { link } = this
    for (const tap of this.taps) if (tap.sentOn !== link) this.enqueue(tap)
    const now = this.timers.now()
    this.nextFrameAt = Math.max(this.nextFrameAt, now - BURST_FRAMES * FRAME_EVERY_MS)
    const allowed = this.paced ? Math.floor((now - this.nextFrameAt) / FRAME_EVERY_MS) : Infinity
    const frames = this.queue.splice(0, allowed)
    if (this.paced) this.nextFrameAt += frames.length * FRAME_EVERY_MS
    for (const frame of frames) link?.send(frame)
    return this.queue.length > 0 ? now + Math.ceil(FRAME_EVERY_MS) : Infinity
  }

  private enqueue(tap: Tap): void {
    const frameBytes = this.paced ? MAX_GUEST_FRAME_BYTES : MAX_CONTENT_CHARACTERS
    for (const [id, text] of tap.content) {
      if (!this.hostHas.has(id))
        this.queue.push(...inFrames({ t: 'content', id }, text, frameBytes))
      this.hostHas.add(id)
    }
    this.queue.push(`${tap.text.slice(0, -1)},"tap":${tap.number}}`)
    tap.sentOn = this.link
  }

  private isOverdue({ madeAt }: Tap): boolean {
    return this.timers.now() - madeAt >= HOLD_TAP_MS
  }

  private drop(isLost: (tap: Tap) => boolean): void {
    if (!this.taps.some(isLost)) return
    this.taps = this.taps.filter((tap) => !isLost(tap))
    this.on.unanswered()
  }
}

function withSmallSettings(frame: TapFrame, content: Map<string, string>): TapFrame {
  if (frame.t !== 'command' || !('settings' in frame.command)) return frame
  const text = stringifyWithContent(frame.command.settings ?? null, content)
  const settings = exceedsBytes(text, MAX_SETTINGS_BYTES) ? refTo(text) : JSON.parse(text)
  return { t: 'command', command: { ...frame.command, settings } }
}
