import type { ModeId } from '../ids'
import { classic } from './classic'
import { deathCount } from './deathCount'
import type { Mode } from './mode'

export const MODES: Readonly<Record<ModeId, Mode>> = {
  'death-count': deathCount,
  classic,
  roles: { ...classic, dealsRoles: true },
}
