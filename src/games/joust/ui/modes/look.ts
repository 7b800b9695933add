import type { Component } from 'vue'
import type { Tone } from '../../../../device/sound'
import type { SeatId } from '../../../../engine/player'
import type { PlainId } from '../../../../language/ids'
import { t } from '../../../../language/t'
import type { OwnCard, PlayView, RoundResult } from '../../rules/shapes'

export type NameOf = (seat: SeatId) => string

/** How things stand. It is shown for as long as it holds, and sounded as it becomes so. */
export interface Note {
  /** Differs whenever the facts do. The words cannot tell, since they change with the language too. */
  readonly key: string
  words(): string
  /** With these, the room's voice says the words too. */
  readonly tones?: readonly Tone[]
}

export function plainNote(id: PlainId, tones?: readonly Tone[]): Note {
  return { key: id, words: () => t(id), tones }
}

export interface PhoneNote extends Note {
  /** In place of the player's, or their side's. */
  readonly colour?: string
}

export interface Played extends RoundResult {
  readonly seat: SeatId
}

/** A mode on screen. `Scene` is what its rules show everyone. */
export interface ModeLook<Scene = unknown> {
  readonly icon: Component
  /** A guess at a round's length, where the host does not set it. */
  readonly usualSeconds?: number
  /** Comes before the brief. */
  readonly fanfare: readonly Tone[]
  /** `match` and `view`. What the table shows of a round, if not just the players' cards. */
  readonly Picture?: Component
  /** For the whole room. */
  news?(scene: Scene, nameOf: NameOf, view: PlayView): Note
  /** For one player, whose phone otherwise shows the news in silence. Anyone can see and hear it. */
  note?(scene: Scene, me: OwnCard, nameOf: NameOf): PhoneNote | null
  /** The line above a round's scores. */
  verdict?(results: readonly Played[], nameOf: NameOf): string
  /** Words for the mode's own figure. */
  tally?(result: Played, results: readonly Played[]): string
}
