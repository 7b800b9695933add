interface Event {
  at: number
  run: (() => void) | null
}

/** A hand-moved clock. Events at one time run in the order in which they were added. */
export class Timeline {
  now = 0
  private readonly events: Event[] = []

  at(at: number, run: () => void) {
    const event: Event = { at: Math.max(at, this.now), run }
    let index = this.events.length
    while (index > 0 && this.events[index - 1].at > event.at) index--
    this.events.splice(index, 0, event)
    return () => void (event.run = null)
  }

  run(ms: number) {
    const end = this.now + ms
    for (let atOnce = 0; this.events.length > 0 && this.events[0].at <= end; atOnce++) {
      const event = this.events.shift()!
      if (event.at > this.now) atOnce = 0
      if (atOnce > 100_000) throw new Error('Events follow each other with no time passing')
      this.now = event.at
      event.run?.()
    }
    this.now = end
  }
}
