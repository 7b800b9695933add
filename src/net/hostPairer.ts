import { readCode } from '../engine/code'
import { offerId, readPairingCode, type CodeProblem, type Offer } from './pairingCode'

export const MAX_OPEN_ANSWERS = 8
export const ANSWER_LIFE_MS = 300_000

export type HostStep =
  | { readonly is: 'scanning' | 'answering' | 'no-network' }
  | { readonly is: 'showing'; readonly code: string }

/** Why a code was of no use. Pairing goes on after each. */
export type HostScanProblem = CodeProblem | 'join-link' | 'hosts-code' | 'used'

export interface HostPairerParts {
  /** Has the offer answered, on this device or on the host's. Gives the way to stop waiting. */
  answer(offer: Offer, on: { code(answer: string | null): void; opened(): void }): () => void
  onStep(step: HostStep): void
}

interface OpenAnswer {
  stop?: () => void
  step: HostStep
  readonly timer: ReturnType<typeof setTimeout>
}

/** The room's half of pairing: shows the answer for whichever guest is in front of the camera. */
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
    else void this.answer(id, code)
    return null
  }

  /** Goes back to scanning. Answers already given stay good, since a guest may hold a copy. */
  next(): void {
    this.shown = null
    this.parts.onStep({ is: 'scanning' })
  }

  /** As `next`, but the answer on show is given up, so that the same guest gets a new one. */
  retry(): void {
    if (this.shown !== null) this.drop(this.shown)
  }

  close(): void {
    this.shown = null
    for (const id of this.answers.keys()) this.drop(id)
  }

  private async answer(id: number, offer: Offer): Promise<void> {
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

    await this.ready
    if (this.answers.get(id) !== answer) return
    answer.stop = this.parts.answer(offer, {
      code: (code) => {
        if (code) return show({ is: 'showing', code })
        // It stays on show until `next`, so that the same picture does not start it over and over.
        show({ is: 'no-network' })
        clearTimeout(timer)
        this.answers.delete(id)
      },
      opened: () => {
        this.used.add(id)
        this.drop(id)
      },
    })
  }

  private drop(id: number): void {
    const answer = this.answers.get(id)
    clearTimeout(answer?.timer)
    answer?.stop?.()
    this.answers.delete(id)
    if (this.shown === id) this.next()
  }
}
