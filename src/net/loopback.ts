import { createNanoEvents, type Unsubscribe } from 'nanoevents'
import type { Link, LinkEvents } from './link'

/** One end of a link in memory. Frames arrive in order, and never inside the call that sent them. */
class LoopbackEnd implements Link {
  readonly bufferedAmount = 0
  other: LoopbackEnd | null = null
  private readonly inbox: string[] = []
  private readonly listeners = createNanoEvents<LinkEvents>()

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

  onFrame(listener: (frame: string) => void): Unsubscribe {
    queueMicrotask(() => this.deliver())
    return this.listeners.on('frame', listener)
  }

  onClose(listener: () => void): Unsubscribe {
    return this.listeners.on('close', listener)
  }

  private deliver(): void {
    if (!this.listeners.events.frame?.length) return
    for (const frame of this.inbox.splice(0)) this.listeners.emit('frame', frame)
  }

  private finish(): void {
    this.deliver()
    this.listeners.emit('close')
    this.listeners.events = {}
  }
}

export function loopbackPair(): [Link, Link] {
  const one = new LoopbackEnd()
  const two = new LoopbackEnd()
  one.other = two
  two.other = one
  return [one, two]
}
