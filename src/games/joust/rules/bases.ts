// The devices that lie about for players to tap. They say that they are there, since the room tells
// a game nothing of a table or a spectator.
import { refuse, STALE, type Refusal, type Who } from '../../../engine/game'
import type { Action } from './actions'
import { review } from './death'
import { fighterAt, hasEnded } from './fighter'
import { MODES, modesIn } from './modes/list'
import type { BaseNews } from './modes/mode'
import type { Preferences } from './settings'
import type { Base, JoustContext, State } from './state'
import { BASE_SILENCE_MS, MAX_BASES } from './tuning'

export function takesBases(settings: Preferences): boolean {
  return modesIn(settings).some((id) => MODES[id].atBase)
}

/** -1 for a device that is no base. */
export function baseOf({ bases }: Pick<State, 'bases'>, { seat, id = seat }: Who): number {
  return bases.findIndex((base) => base.id === id)
}

export function basesDue(bases: readonly Base[]): number {
  let due = Infinity
  for (const base of bases) if (!base.cutOff) due = Math.min(due, base.heardAt + BASE_SILENCE_MS)
  return due
}

export function cutOffSilent(bases: readonly Base[], now: number): Base[] {
  return bases.map((base) => (basesDue([base]) <= now ? { ...base, cutOff: true } : base))
}

export function withoutBase(state: State, who: Who): State {
  const at = baseOf(state, who)
  return at < 0 ? state : { ...state, bases: state.bases.filter((_, index) => index !== at) }
}

/** With no room for another, it takes the place of one that is cut off. */
export function withBase(state: State, who: Who, { now, settings }: JoustContext): State | Refusal {
  if (!takesBases(settings) || baseOf(state, who) >= 0) return refuse(STALE)
  const bases = [...state.bases]
  const at = bases.length < MAX_BASES ? bases.length : bases.findIndex(({ cutOff }) => cutOff)
  if (at < 0) return refuse('bases-full')
  bases[at] = { id: who.id ?? who.seat, heardAt: now, cutOff: false }
  return { ...state, bases }
}

function tellMode(state: State, news: BaseNews, context: JoustContext): State {
  const { stage } = state
  const { now, paused } = context
  if (stage.phase !== 'play' || paused || now < stage.round.startsAt) return state
  if (hasEnded(stage.round, now)) return state
  const round = MODES[stage.round.mode].atBase?.(stage.round, news, context)
  return round ? { ...state, stage: { ...stage, round: review(round, now, context) } } : state
}

export function actAtBase(
  state: State,
  who: Who,
  action: Extract<Action, { type: 'beat' | 'take' | 'reach' }>,
  context: JoustContext,
): State | Refusal {
  const { now, players } = context
  const { stage } = state
  if (action.type === 'reach') {
    const bot = stage.phase === 'play' ? fighterAt(stage.round, who.seat) : undefined
    const isBot = players.some(({ id, kind }) => id === who.seat && kind === 'bot')
    const isThere = state.bases[action.base]?.cutOff === false
    if (!isBot || !isThere || bot?.life.is !== 'alive') return refuse(STALE)
    return tellMode(state, { base: action.base, heardMs: 0, takenBy: bot.team }, context)
  }
  const base = baseOf(state, who)
  const before = state.bases[base]
  if (!before) return refuse(STALE)
  const heard = { ...before, heardAt: now, cutOff: false }
  const bases = state.bases.map((one) => (one === before ? heard : one))
  const heardMs = before.cutOff ? 0 : now - before.heardAt
  const takenBy = action.type === 'take' ? action.team : null
  return tellMode({ ...state, bases }, { base, heardMs, takenBy }, context)
}
