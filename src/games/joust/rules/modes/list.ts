import type { ModeId, RoundModeId } from '../ids'
import type { Preferences } from '../settings'
import { classic } from './classic'
import { deathCount } from './deathCount'
import { domination } from './domination'
import { duels } from './duels'
import { king } from './king'
import type { Mode, Offer, TeamCount } from './mode'
import { roles } from './roles'
import { shuffle } from './shuffle'
import { swapper } from './swapper'
import { tournament } from './tournament'
import { traitors } from './traitors'
import { werewolf } from './werewolf'
import { zombies } from './zombies'

export const MODES: Readonly<Record<RoundModeId, Mode>> = {
  'death-count': deathCount,
  classic,
  roles,
  king,
  domination,
  werewolf,
  traitors,
  zombies,
  swapper,
  duels,
  tournament,
}

export const OFFERS: Readonly<Record<ModeId, Offer>> = { ...MODES, shuffle }

function isRoundMode(id: ModeId): id is RoundModeId {
  return id in MODES
}

/** The modes that a match with these settings can have a round of. */
export function modesIn(settings: Preferences): RoundModeId[] {
  return OFFERS[settings.gameMode].pool?.(settings) ?? [settings.gameMode].filter(isRoundMode)
}

/** The host's number of teams, as far as this mode takes it. 0 is none. */
export function chosenTeams({ teamChoices = [0] }: Offer, { teams }: Preferences): TeamCount {
  return teamChoices.includes(teams) ? teams : teamChoices[0]
}

/** The host's teams stay for the whole match, and it is they that win it. */
export function teamsLast(settings: Preferences): boolean {
  const offer = OFFERS[settings.gameMode]
  return !offer.pool && chosenTeams(offer, settings) > 0
}
