import type { ModeId, RoundModeId } from '../../rules/ids'
import { domination } from './domination'
import { duels } from './duels'
import { king } from './king'
import type { ModeLook } from './look'
import { classic, deathCount, roles } from './plain'
import { swapper } from './swapper'
import { tournament } from './tournament'
import { traitors } from './traitors'
import { werewolf } from './werewolf'
import { zombies } from './zombies'

export const LOOKS: Readonly<Record<RoundModeId, ModeLook>> = {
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

export const LENGTHS: Readonly<Record<ModeId, Pick<ModeLook, 'usualSeconds'>>> = {
  ...LOOKS,
  shuffle: { usualSeconds: 90 },
}
