import type { Random } from '../../../../engine/random'
import type { GameBots } from '../../../manifest'
import { statusOf } from '../../rules/gathering'
import { FAST_LIMIT, READING_MS, SLOW_LIMIT } from '../../rules/tuning'
import type { JoustMatch } from '../match'
import { createSampler } from '../phone/readings'

const THINK_MS = { first: 800, later: 3000, spread: 1500 }
/** About once in four seconds a bot is jostled, for up to a second. */
const JOSTLE = { chance: 0.025, minMs: 300, spreadMs: 700, overLimit: 1.5, spread: 2.5 }
const CALM_SHARE_OF_LIMIT = 0.7

/** Moves as a careful player would, and is now and then caught out. */
export function playBot(match: JoustMatch, random: Random = Math.random): () => void {
  const sample = createSampler((reading) => match.stream({ type: 'move', ...reading }))
  let plan = { round: 0, readyAt: 0 }
  let jostle = { until: 0, force: 0 }

  function step(): void {
    const view = match.view.value
    const { round } = view
    const now = match.now()
    if (match.paused.value) return
    if (view.phase === 'ready') {
      const thinkMs = (round > 1 ? THINK_MS.later : THINK_MS.first) + random() * THINK_MS.spread
      if (plan.round !== round) plan = { round, readyAt: now + thinkMs }
      const status = statusOf(view.entrants, match.seat)
      if (status === 'waiting' && now >= plan.readyAt) match.send({ type: 'ready', round })
    }
    if (view.phase !== 'play' || !view.me || now < view.startsAt) return
    if (view.me.health === 0 && view.me.respawnAt === null) return
    const limit = view.fast ? FAST_LIMIT : SLOW_LIMIT
    if (now >= jostle.until && random() < JOSTLE.chance) {
      jostle = {
        until: now + JOSTLE.minMs + random() * JOSTLE.spreadMs,
        force: limit + JOSTLE.overLimit + random() * JOSTLE.spread,
      }
    }
    sample(now < jostle.until ? jostle.force : random() * limit * CALM_SHARE_OF_LIMIT, now)
  }

  const timer = setInterval(step, READING_MS)
  return () => clearInterval(timer)
}

export const bots: GameBots = {
  // The room hands a bot only matches of its own game.
  play: (match) => playBot(match as JoustMatch),
  demo: { bots: 5, settings: async () => ({ roundCount: 1, roundDuration: 30 }) },
}
