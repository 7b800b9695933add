import type { Link, Undo } from './link'

/** One end of a link in memory. Frames arrive in order, and never inside the call that sent them. */
class LoopbackEnd implements Link {
  readonly bufferedAmount = 0
  other: LoopbackEnd | null = null
  private readonly inbox: string[] = []
  private readonly frameListeners = new Set<(frame: string) => void>()
  private readonly closeListeners = new Set<() => void>()

  send(frame: string): void {
    const { other } = this
    if (!other) return
    other.inbox.push(frame)
    queueMicrotask(() => other.deliver())
  }

  close(): void {
    const { other } = this
    if (!other) return
    for (const end of [this, other]) {
      end.other = null
      queueMicrotask(() => end.finish())
    }
  }

  onFrame(listener: (frame: string) => void): Undo {
    this.frameListeners.add(listener)
    queueMicrotask(() => this.deliver())
    return () => void this.frameListeners.delete(listener)
  }

  onClose(listener: () => void): Undo {
    this.closeListeners.add(listener)
    return () => void this.closeListeners.delete(listener)
  }

  private deliver(): void {
    if (this.frameListeners.size === 0) return
    for (const frame of this.inbox.splice(0)) {
      for (const listener of this.frameListeners) listener(frame)
    }
  }

  private finish(): void {
    this.deliver()
    for (const listener of this.closeListeners) listener()
    this.frameListeners.clear()
    this.closeListeners.clear()
  }
}

export function loopbackPair(): [Link, Link] {
  const one = new LoopbackEnd()
  const two = new LoopbackEnd()
  one.other = two
  two.other = one
  return [one, two]
}
