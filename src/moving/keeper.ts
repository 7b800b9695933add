import * as v from 'valibot'
import { PIECE_EVERY_MS, PieceSchema } from '../client/fetchContent'
import { MAX_CONTENT_CHARACTERS } from '../engine/limits'
import { applyPatch, type Fields } from '../engine/patch'
import type { Checkpoint } from '../engine/room/checkpoint'
import type { GivenRoom } from '../engine/room/snapshot'
import { readSnapshot, type Snapshot } from '../engine/room/snapshotFormat'
import type { Kept, Self } from './ground'

const PIECE_PATIENCE_MS = 3000

const SnapshotSchema = v.pipe(
  v.unknown(),
  v.transform(readSnapshot),
  v.guard((read): read is Snapshot => typeof read !== 'string'),
)
const Ids = v.array(v.string())

export const CheckpointSchema = v.object({
  snapshot: SnapshotSchema,
  content: Ids,
  alone: v.boolean(),
})

const FrameSchema = v.variant('t', [
  v.object({ t: v.literal('checkpoint'), patch: v.unknown() }),
  PieceSchema,
  v.object({ t: v.literal('parcel'), snapshot: SnapshotSchema, content: Ids, word: v.string() }),
])

type Frame = v.InferOutput<typeof FrameSchema>
type Parcel = Extract<Frame, { t: 'parcel' }>

/** What a stand-in holds: its checkpoint, the content that this names, and in a move the parcel. */
export class Keeper {
  checkpoint: Checkpoint | null
  private parcel: Parcel | null = null
  /** The checkpoint as it was sent, which the next patch builds on. */
  private sent: unknown = null
  private content: Record<string, string>
  private partial = { id: '', text: '' }
  private cancelWant: (() => void) | undefined

  constructor(
    private readonly self: Self,
    kept: Kept | null,
  ) {
    this.checkpoint = kept?.checkpoint ?? null
    this.content = { ...kept?.content }
    self.client.on('aside', (fields) => this.read(fields))
  }

  get hasAllContent(): boolean {
    return this.checkpoint !== null && this.wanted().every((id) => id in this.content)
  }

  /** The room to start: the parcel if it has been given the word, or else the checkpoint. */
  given(opening: GivenRoom['opening']): GivenRoom | null {
    const snapshot = (opening === 'moved' ? this.parcel : this.checkpoint)?.snapshot
    return snapshot ? { opening, snapshot, content: this.content } : null
  }

  forgetParcel(): void {
    this.parcel = null
  }

  forget(): void {
    if (!this.checkpoint) return
    this.checkpoint = null
    this.content = {}
    this.close()
    this.self.ground.keep(null)
  }

  close(): void {
    this.cancelWant?.()
  }

  private read(fields: Fields): void {
    const { success, output: frame } = v.safeParse(FrameSchema, fields)
    if (!success) return
    if (frame.t === 'piece') return this.addPiece(frame)
    if (frame.t === 'parcel') this.parcel = frame
    else if (!this.patch(frame.patch)) return
    this.fetch()
  }

  /** One that does not fit leaves the last good checkpoint, until a new link brings a whole one. */
  private patch(patch: unknown): boolean {
    try {
      this.sent = applyPatch(this.sent, patch)
      this.checkpoint = v.parse(CheckpointSchema, this.sent)
    } catch {
      return false
    }
    const wanted = this.wanted()
    this.content = Object.fromEntries(
      Object.entries(this.content).filter(([id]) => wanted.includes(id)),
    )
    this.save()
    return true
  }

  private addPiece({ id, from, text, more }: Extract<Frame, { t: 'piece' }>): void {
    const soFar = from > 0 && this.partial.id === id ? this.partial.text : ''
    if (from !== soFar.length || !this.wanted().includes(id)) return
    if (from + text.length > MAX_CONTENT_CHARACTERS) return
    this.partial = more ? { id, text: soFar + text } : { id: '', text: '' }
    if (!more) {
      this.content = { ...this.content, [id]: soFar + text }
      this.save()
    }
    this.fetchAfter(PIECE_EVERY_MS)
  }

  private wanted(): string[] {
    return [...(this.checkpoint?.content ?? []), ...(this.parcel?.content ?? [])]
  }

  private fetch(): void {
    const { client } = this.self
    const id = this.wanted().find((one) => !(one in this.content))
    this.cancelWant?.()
    if (id !== undefined) {
      client.aside({ t: 'want', id, from: this.partial.id === id ? this.partial.text.length : 0 })
      return this.fetchAfter(PIECE_PATIENCE_MS)
    }
    this.self.review()
    const { role } = this.self
    const word = this.parcel?.word
    if (word === undefined || role.is !== 'guest' || role.holds === word) return
    this.self.take({ is: 'parcel', word })
    client.command({ type: 'holdParcel', word })
  }

  private fetchAfter(ms: number): void {
    this.cancelWant?.()
    this.cancelWant = this.self.ground.after(ms, () => this.fetch())
  }

  private save(): void {
    const { checkpoint, content } = this
    if (checkpoint) this.self.ground.keep({ checkpoint, content })
  }
}
