import { Shuffle } from '@lucide/vue'
import type { ModeId, RoundModeId } from '../../rules/ids'
import { domination } from './domination'
import { duels } from './duels'
import { king } from './king'
import type { ModeLook, ModeWords } from './look'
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

export const MODE_WORDS: Readonly<Record<ModeId, ModeWords>> = {
  ...LOOKS,
  shuffle: {
    name: 'Shuffle',
    line: 'Another mode for every round.',
    brief:
      'Each round is drawn from the modes that the host has ticked. Teams last one round, and your own points decide the match.',
    icon: Shuffle,
    usualSeconds: 90,
  },
}
