import { randomIndex, type Random } from '../../../src/engine/random'
import type { Link } from '../../../src/net/link'
import type { AnswerListener } from '../../../src/net/answer'
import type { Spare, SpareMaker } from '../../../src/net/spare'
import type { Timeline } from '../timeline'
import type { Page } from './page'

/** As measured in Chromium: a link outlives a shorter outage, and never one this long. */
const LINK_FAILS_MS = 16_500
const FIREFOX_WAITS_MS = 5000
const RETRY_MS = 700

/** One end of a link between two pages. */
export class AirLink implements Link {
  readonly bufferedAmount = 0
  other!: AirLink
  closed = false
  /** Frames that have not got through yet. Null is the close that follows the last. */
  readonly outgoing: (string | null)[] = []
  private blockedSince: number | null = null
  private pumping = false
  private early: string[] = []
  private onFrames: ((frame: string) => void)[] = []
  private onCloses: (() => void)[] = []

  constructor(
    private readonly air: Air,
    readonly page: Page,
  ) {}

  send(frame: string) {
    if (this.closed) return
    this.air.onSend?.(this, frame)
    this.post(frame)
  }

  close() {
    if (this.closed) return
    this.air.onClose?.(this)
    this.post(null)
    this.end()
  }

  onFrame(listener: (frame: string) => void) {
    this.onFrames = [...this.onFrames, listener]
    const early = this.early.splice(0)
    if (early.length > 0) this.page.after(0, () => early.forEach((frame) => this.arrive(frame)))
    return () => void (this.onFrames = this.onFrames.filter((one) => one !== listener))
  }

  onClose(listener: () => void) {
    this.onCloses = [...this.onCloses, listener]
    return () => void (this.onCloses = this.onCloses.filter((one) => one !== listener))
  }

  /** Both ends find out in their own time, and what was on its way is lost. */
  fail() {
    if (this.page === this.other.page) return
    for (const end of [this, this.other]) {
      end.outgoing.length = 0
      if (!end.closed) end.end()
    }
  }

  private end() {
    this.closed = true
    this.page.links.delete(this)
    this.page.after(0, () => this.onCloses.splice(0).forEach((listener) => listener()))
  }

  private post(parcel: string | null) {
    this.outgoing.push(parcel)
    if (!this.pumping) this.pumpAfter(this.page === this.other.page ? 0 : this.air.delay())
  }

  private pumpAfter(ms: number) {
    this.pumping = true
    this.air.timeline.at(this.air.timeline.now + ms, () => this.pump())
  }

  private pump() {
    const { air, other } = this
    this.pumping = false
    if (!air.reaches(this.page, other.page, { sent: true })) {
      this.blockedSince ??= air.timeline.now
      if (air.timeline.now - this.blockedSince >= LINK_FAILS_MS) this.fail()
      if (this.outgoing.length > 0) this.pumpAfter(RETRY_MS)
      return
    }
    this.blockedSince = null
    // One at a time, so that a crash can come between any two.
    const parcel = this.outgoing.shift()
    if (this.outgoing.length > 0) this.pumpAfter(0)
    if (parcel === undefined || other.closed) return
    if (parcel === null) other.end()
    else other.arrive(parcel)
  }

  private arrive(frame: string) {
    if (this.onFrames.length === 0) this.early.push(frame)
    for (const listener of this.onFrames) listener(frame)
  }
}

/** A Wi-Fi network in memory, with links and spares that behave as Chromium's were measured to. */
export class Air {
  slowestMs = 20
  onSend?: (link: AirLink, frame: string) => void
  onClose?: (link: AirLink) => void
  private readonly waiting = new Map<string, { page: Page; on: AnswerListener }>()
  private codes = 0

  constructor(
    readonly timeline: Timeline,
    private readonly random: Random,
  ) {}

  delay() {
    return 1 + randomIndex(this.random, this.slowestMs)
  }

  /** What a page sent just before it was reloaded still gets through. */
  reaches(from: Page, to: Page, { sent = false } = {}) {
    const isUp = (page: Page) => page.alive && !page.phone.frozen
    const leaves = isUp(from) || (sent && from.closedCleanly)
    return leaves && isUp(to) && from.phone.side === to.phone.side
  }

  link(one: Page, two: Page): [AirLink, AirLink] {
    const ends: [AirLink, AirLink] = [new AirLink(this, one), new AirLink(this, two)]
    ;[ends[0].other, ends[1].other] = [ends[1], ends[0]]
    for (const end of ends) end.page.links.add(end)
    return ends
  }

  waitingAt(page: Page) {
    return [...this.waiting.values()].filter((end) => end.page === page).length
  }

  spares(page: Page): SpareMaker {
    return {
      offer: (on) => this.offer(page, on),
      answer: (offer, on) => {
        const code = `${offer}/${++this.codes}`
        const isWaiting = () => this.waiting.has(code)
        this.waiting.set(code, { page, on })
        page.after(15, () => isWaiting() && on.code(code))
        if (page.phone.firefox) {
          page.after(FIREFOX_WAITS_MS, () => this.waiting.delete(code) && on.failed?.())
        }
        return () => void this.waiting.delete(code)
      },
    }
  }

  private offer(page: Page, on: Parameters<SpareMaker['offer']>[0]): Spare {
    const code = `offer-${++this.codes}`
    let answer = ''
    const attempt = () => {
      if (spare.phase !== 'opening') return
      const far = this.waiting.get(answer)
      if (!far || !this.reaches(page, far.page)) return void page.after(RETRY_MS, attempt)
      const [near, other] = this.link(page, far.page)
      this.waiting.delete(answer)
      spare.close()
      far.on.link(other)
      on.link(near)
    }
    const spare = {
      phase: 'asking' as Spare['phase'],
      hear(text: string) {
        if (spare.phase === 'asking' && text.startsWith(`${code}/`))
          [answer, spare.phase] = [text, 'ready']
      },
      open() {
        if (spare.phase !== 'ready') return
        spare.phase = 'opening'
        page.after(10, attempt)
      },
      close() {
        spare.phase = 'spent'
        page.spares.delete(spare)
      },
    }
    page.spares.add(spare)
    page.after(5, () => spare.phase === 'asking' && on.code(code))
    return spare
  }
}
