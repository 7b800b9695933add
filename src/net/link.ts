import type { Unsubscribe } from 'nanoevents'

export interface LinkEvents {
  frame(frame: string): void
  close(): void
}

/** An ordered, reliable pipe of text frames. None may begin with `~`, which a link keeps for itself. */
export interface Link {
  /** Never throws. A frame sent on a closed link is lost. */
  send(frame: string): void
  /** Delivers what was sent before it, where it can. Both ends then see one close. */
  close(): void
  /** Frames that came before the first listener are kept for it, and given to it in a later task. */
  onFrame(listener: (frame: string) => void): Unsubscribe
  onClose(listener: () => void): Unsubscribe
  /** Bytes sent that have not left this device yet. */
  readonly bufferedAmount: number
}
