import { readCode } from '../engine/code'
import type { PeerLink } from './channelLink'
import type { Description } from './description'
import type { End, MakeEnd } from './direct'
import { offerId, readPairingCode, writePairingCode, type CodeProblem } from './pairingCode'

export const MAX_OPEN_ANSWERS = 8
export const ANSWER_LIFE_MS = 300_000

export type HostStep =
  | { readonly is: 'scanning' | 'answering' | 'no-network' }
  | { readonly is: 'showing'; readonly code: string }

/** Why a code was of no use. Pairing goes on after each. */
export type HostScanProblem = CodeProblem | 'join-link' | 'hosts-code' | 'used'

export interface HostPairerParts {
  readonly makeEnd: MakeEnd
  readonly roomCode: () => string
  readonly onStep: (step: HostStep) => void
  readonly onLink: (link: PeerLink) => void
}

interface OpenAnswer {
  end?: End
  step: HostStep
  readonly timer: ReturnType<typeof setTimeout>
}

/** The host's half of pairing: shows the answer for whichever guest is in front of the camera. */
export class HostPairer {
  private readonly answers = new Map<number, OpenAnswer>()
  private readonly used = new Set<number>()
  private shown: number | null = null
  private ready: Promise<void> = Promise.resolve()

  constructor(private readonly parts: HostPairerParts) {}

  /** Holds answers back until this has come about. */
  waitFor(ready: Promise<void>): void {
    this.ready = ready
  }

  read(text: string): HostScanProblem | null {
    const code = readPairingCode(text)
    if (code === 'foreign' && readCode(text)) return 'join-link'
    if (typeof code === 'string') return code
    if (code.kind === 'answer') return 'hosts-code'
    const id = offerId(code.description)
    if (this.used.has(id)) return 'used'
    if (id === this.shown) return null
    this.shown = id
    const known = this.answers.get(id)
    if (known) this.parts.onStep(known.step)
    else void this.answer(id, code.description)
    return null
  }

  /** Goes back to scanning. Answers already given stay good, since a guest may hold a copy. */
  next(): void {
    this.shown = null
    this.parts.onStep({ is: 'scanning' })
  }

  close(): void {
    this.shown = null
    for (const id of this.answers.keys()) this.drop(id)
  }

  private async answer(id: number, offer: Description): Promise<void> {
    const [oldest] = this.answers.keys()
    if (oldest !== undefined && this.answers.size >= MAX_OPEN_ANSWERS) this.drop(oldest)
    const timer = setTimeout(() => this.drop(id), ANSWER_LIFE_MS)
    const answer: OpenAnswer = { step: { is: 'answering' }, timer }
    const show = (step: HostStep): void => {
      answer.step = step
      if (this.shown === id) this.parts.onStep(step)
    }
    this.answers.set(id, answer)
    show(answer.step)

    const link = await this.link(answer, offer, show).catch(() => show({ is: 'no-network' }))
    if (link) {
      this.used.add(id)
      this.drop(id)
      this.parts.onLink(link)
    } else if (answer.step.is === 'no-network') {
      // It stays on show until `next`, so that the same picture does not start it over and over.
      answer.end?.close()
      clearTimeout(timer)
      this.answers.delete(id)
    }
  }

  private async link(
    answer: OpenAnswer,
    offer: Description,
    show: (step: HostStep) => void,
  ): Promise<PeerLink | null> {
    await this.ready
    if (this.answers.get(offerId(offer)) !== answer) return null
    answer.end = this.parts.makeEnd()
    const description = await answer.end.answer(offer)
    if (description.addresses.length === 0) throw new Error('This device has no address')
    const room = this.parts.roomCode()
    const code = writePairingCode({ kind: 'answer', description, offer: offerId(offer), room })
    show({ is: 'showing', code })
    return answer.end.opened
  }

  private drop(id: number): void {
    const answer = this.answers.get(id)
    clearTimeout(answer?.timer)
    answer?.end?.close()
    this.answers.delete(id)
    if (this.shown === id) this.next()
  }
}
