import type { GameBots, Match } from '../../../manifest'
import { CLASSIC } from '../../packs/builtIn'
import type { Action } from '../../rules/actions'
import type { SpyfallMatch } from '../play'
import { decide } from './decide'

const POLL_MS = 250
const DEMO = { bots: 4, minutes: 2 }

/** A bot seems to think for between one and two times this long. */
function thinkingMs({ type }: Action): number {
  if (type === 'ready') return 600
  return type === 'guess' ? 3000 : 1400
}

function play(anyMatch: Match): () => void {
  // The app hands a game's bots only that game's matches.
  const match = anyMatch as SpyfallMatch
  let dueAt: number | null = null
  const timer = setInterval(() => {
    if (match.seat === null || match.paused.value) return
    const now = match.now()
    const action = decide(match.view.value, match.seat, now, Math.random)
    if (!action) dueAt = null
    else if (dueAt === null) dueAt = now + thinkingMs(action) * (1 + Math.random())
    else if (now >= dueAt) {
      dueAt = null
      match.send(action)
    }
  }, POLL_MS)
  return () => clearInterval(timer)
}

export const bots: GameBots = {
  play,
  demo: {
    bots: DEMO.bots,
    settings: () =>
      Promise.resolve({
        minutes: DEMO.minutes,
        questions: 'typed',
        locations: CLASSIC.locations,
        packs: [{ id: CLASSIC.id, size: CLASSIC.locations.length }],
      }),
  },
}
