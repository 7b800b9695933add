import { ArrowLeftRight } from '@lucide/vue'
import type { Sizes } from '../../rules/modes/swapper'
import { EFFECTS, run } from '../sound/effects'
import SidesPicture from '../table/SidesPicture.vue'
import { teamName } from '../words'
import type { ModeLook } from './look'
import { sidesWin, teamOf } from './verdicts'

export const swapper: ModeLook<Sizes> = {
  name: 'Swapper',
  line: 'Die, and you change teams.',
  brief:
    'When you die, you come back in the other team. Whoever is the last one left in a team loses, and after 3 minutes the larger team wins.',
  icon: ArrowLeftRight,
  usualSeconds: 120,
  fanfare: run([523, 784, 523, 784], 110, 'triangle'),
  Picture: SidesPicture,
  news: (sizes) => ({
    words: sizes.map((size, team) => `${teamName(team)} ${size}`).join(', '),
    tones: EFFECTS.cross,
  }),
  note(_sizes, { team, respawnAt, health }) {
    if (respawnAt !== null) return { words: `Cross to ${teamName(team === 0 ? 1 : 0)}` }
    return health > 0 ? { words: `Fight for ${teamName(team ?? 0)}`, tones: EFFECTS.cross } : null
  },
  verdict(results, nameOf) {
    const [loser, ...more] = results.filter(({ points }) => points === 0)
    const isAlone = loser && more.length === 0
    return isAlone ? `${nameOf(loser.seat)} loses the round` : sidesWin(results, teamOf)
  },
}
