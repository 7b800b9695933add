// Which mode a round is played in.
import { pick, type Random } from '../../../engine/random'
import type { JoustRefusal } from './actions'
import type { RoundModeId } from './ids'
import { MODES, modesIn } from './modes/list'
import { deckOf } from './roles/deal'
import type { Preferences } from './settings'
import type { State } from './state'

function problemWith(id: RoundModeId, settings: Preferences, players: number): JoustRefusal | null {
  if (players < MODES[id].minPlayers) return 'too-few-for-mode'
  return MODES[id].dealsRoles && deckOf(settings).length === 0 ? 'no-roles' : null
}

/** Why no round can be played with these settings, or null if one can. */
export function problemOf(settings: Preferences, players: number): JoustRefusal | null {
  const problems = modesIn(settings).map((id) => problemWith(id, settings, players))
  return problems.includes(null) ? null : (problems[0] ?? null)
}

export function lacksBase(id: RoundModeId, bases: State['bases']): boolean {
  return MODES[id].atBase !== undefined && bases.every(({ cutOff }) => cutOff)
}

/**
 * Of the modes that the group is large enough for, one that can begin as things are, is not the one
 * before, and has been drawn least: as far as there is such a one. Null if the group fits none.
 */
export function drawMode(
  { drawn, bases }: Pick<State, 'drawn' | 'bases'>,
  players: number,
  { settings, random }: { readonly settings: Preferences; readonly random: Random },
): RoundModeId | null {
  let open = modesIn(settings).filter((id) => problemWith(id, settings, players) === null)
  for (const cost of [
    (id: RoundModeId) => Number(lacksBase(id, bases)),
    (id: RoundModeId) => Number(id === drawn.at(-1)),
    (id: RoundModeId) => drawn.filter((one) => one === id).length,
  ]) {
    const least = Math.min(...open.map(cost))
    open = open.filter((id) => cost(id) === least)
  }
  return open.length > 1 ? pick(random, open) : (open[0] ?? null)
}
