import { classic } from './classic'
import { deathCount } from './deathCount'
import type { Mode } from './mode'

export const MODE_IDS = ['death-count', 'classic', 'roles'] as const
export type ModeId = (typeof MODE_IDS)[number]

export const MODES: Readonly<Record<ModeId, Mode>> = {
  'death-count': deathCount,
  classic,
  roles: { ...classic, dealsRoles: true },
}
