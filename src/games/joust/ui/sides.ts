import type { PlainId } from '../../../language/ids'
import { t } from '../../../language/t'
import type { PartId } from '../rules/ids'
import type { Card } from '../rules/shapes'
import { CROWN_PATH, WOLF_PATH, ZOMBIE_PATH } from './heraldry'
import { teamLabel, TEAMS } from './words'

interface PartLook {
  /** A part with these is a side of its own. */
  readonly side?: Side
  readonly crest?: { readonly path: string; readonly colour: string }
  /** For one that is dealt in secret. */
  readonly aim?: PlainId
}

/** There is one object for each side, so a card whose health changes need not word its side again. */
export interface Side {
  label(): string
  readonly colour: string
}

export const PARTS: Readonly<Record<PartId, PartLook>> = {
  king: { crest: { path: CROWN_PATH, colour: 'var(--brass-face)' } },
  human: {
    side: { label: () => t('joust-humans'), colour: 'var(--side-human)' },
    aim: 'joust-aim-human',
  },
  wolf: {
    side: { label: () => t('joust-wolves'), colour: 'var(--side-wolf)' },
    crest: { path: WOLF_PATH, colour: 'var(--paper)' },
    aim: 'joust-aim-wolf',
  },
  zombie: {
    side: { label: () => t('joust-zombies'), colour: 'var(--side-zombie)' },
    crest: { path: ZOMBIE_PATH, colour: 'var(--paper)' },
  },
  loyal: { aim: 'joust-aim-loyal' },
  traitor: { aim: 'joust-aim-traitor' },
}

export function partName(part: PartId): string {
  return t(`joust-part-${part}`)
}

export function teamColour(team: number): string {
  return `var(--team-${team + 1})`
}

const TEAM_SIDES = TEAMS.map((_, team): Side => ({
  label: () => teamLabel(team),
  colour: teamColour(team),
}))

/** The side that everyone knows a player to be on. */
export function sideOf({ team, part }: Pick<Card, 'team' | 'part'>): Side | null {
  return (team === null ? part && PARTS[part].side : TEAM_SIDES[team]) ?? null
}
