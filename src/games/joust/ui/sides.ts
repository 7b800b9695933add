import type { PartId } from '../rules/ids'
import type { Card } from '../rules/shapes'
import { CROWN_PATH, WOLF_PATH, ZOMBIE_PATH } from './heraldry'
import { teamLabel } from './words'

interface PartLook {
  readonly name: string
  /** A part with these is a side of its own. */
  readonly side?: Side
  readonly crest?: { readonly path: string; readonly colour: string }
  /** For one that is dealt in secret. */
  readonly aim?: string
}

export interface Side {
  readonly label: string
  readonly colour: string
}

export const PARTS: Readonly<Record<PartId, PartLook>> = {
  king: { name: 'King', crest: { path: CROWN_PATH, colour: 'var(--brass-face)' } },
  human: {
    name: 'Human',
    side: { label: 'Humans', colour: 'var(--side-human)' },
    aim: 'You win with the other humans, when every wolf is out.',
  },
  wolf: {
    name: 'Wolf',
    side: { label: 'Wolves', colour: 'var(--side-wolf)' },
    crest: { path: WOLF_PATH, colour: 'var(--paper)' },
    aim: 'You may move a quarter faster. You win when every human is out.',
  },
  zombie: {
    name: 'Zombie',
    side: { label: 'Zombies', colour: 'var(--side-zombie)' },
    crest: { path: ZOMBIE_PATH, colour: 'var(--paper)' },
  },
  loyal: { name: 'Loyal', aim: 'You win with your team, once its traitor and all others are out.' },
  traitor: {
    name: 'Traitor',
    aim: 'You win when only traitors are left. Do not let your team see it.',
  },
}

export function teamColour(team: number): string {
  return `var(--team-${team + 1})`
}

/** The side that everyone knows a player to be on. */
export function sideOf({ team, part }: Pick<Card, 'team' | 'part'>): Side | null {
  if (team !== null) return { label: teamLabel(team), colour: teamColour(team) }
  return (part && PARTS[part].side) ?? null
}
