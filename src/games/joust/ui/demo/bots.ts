import { randomIndex, type Random } from '../../../../engine/random'
import type { GameBots } from '../../../manifest'
import { statusOf } from '../../rules/entrants'
import { isWaiting } from '../../rules/fighter'
import type { PartId } from '../../rules/ids'
import { limitFactor } from '../../rules/reading'
import type { OwnCard, PlayView } from '../../rules/shapes'
import { FAST_LIMIT, READING_MS, SLOW_LIMIT } from '../../rules/tuning'
import type { JoustMatch } from '../match'
import { createSampler } from '../phone/readings'
import { demo, demos } from './demos'

const THINK_MS = { first: 800, later: 3000, spread: 1500 }
/** About once in six seconds a bot is jostled, for up to a second. */
const JOSTLE = { chance: 0.016, minMs: 300, spreadMs: 700, overLimit: 1.5, spread: 2.5 }
const CALM_SHARE_OF_LIMIT = 0.7
/** How many times as often: a king is guarded, a zombie has nothing to lose, and a duel is face to face. */
const RISK: Partial<Record<PartId, number>> = { king: 0.6, human: 0.8, zombie: 1.5 }
const RISK_IN_A_FIGHT = 3
/** People hold back while they cannot tell friend from foe. */
const RISK_IN_DOUBT = 0.5
/** A bot gets to a base about twice a minute. */
const REACH_CHANCE = 0.003

function riskOf({ part, side, turn }: OwnCard): number {
  if (turn) return RISK_IN_A_FIGHT
  return part ? (RISK[part] ?? 1) : side ? RISK_IN_DOUBT : 1
}

/** Moves as a careful player would, and is now and then caught out. */
export function playBot(match: JoustMatch, random: Random = Math.random): () => void {
  const sample = createSampler((reading) => match.stream({ type: 'move', ...reading }))
  let plan = { round: 0, readyAt: 0 }
  let jostle = { until: 0, force: 0 }

  function fight(view: PlayView, me: OwnCard, now: number): void {
    const { round, mode, fast, bases } = view
    const own = { role: me.role?.id ?? null, covert: me.side?.covert ?? false }
    const limit = fast ? FAST_LIMIT : SLOW_LIMIT
    const isExposed = me.health > 0 && !isWaiting(me, now)
    if (isExposed && now >= jostle.until && random() < JOSTLE.chance * riskOf(me)) {
      jostle = {
        until: now + JOSTLE.minMs + random() * JOSTLE.spreadMs,
        force: limit + JOSTLE.overLimit + random() * JOSTLE.spread,
      }
      if (me.role) match.stream({ type: 'power', round })
    }
    if (isExposed && bases?.length && random() < REACH_CHANCE) {
      match.stream({ type: 'reach', round, base: randomIndex(random, bases.length) })
    }
    const calm = random() * limit * limitFactor(mode, own) * CALM_SHARE_OF_LIMIT
    sample(now < jostle.until ? jostle.force : calm, now)
  }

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
    if (view.me.health > 0 || view.me.respawnAt !== null) fight(view, view.me, now)
  }

  const timer = setInterval(step, READING_MS)
  return () => clearInterval(timer)
}

export const bots: GameBots = {
  // The room hands a bot only matches of its own game.
  play: (match) => playBot(match as JoustMatch),
  demo,
  demos,
}
