import { ArrowLeftRight } from '@lucide/vue'
import { t } from '../../../../language/t'
import type { Sizes } from '../../rules/modes/swapper'
import { EFFECTS, run } from '../sound/effects'
import SidesPicture from '../table/SidesPicture.vue'
import { teamFigure, teamName } from '../words'
import type { ModeLook } from './look'
import { sidesWin, teamOf } from './verdicts'

export const swapper: ModeLook<Sizes> = {
  icon: ArrowLeftRight,
  usualSeconds: 120,
  fanfare: run([523, 784, 523, 784], 110, 'triangle'),
  Picture: SidesPicture,
  news: (sizes) => ({
    key: sizes.join(),
    words: () => sizes.map((size, team) => teamFigure(team, size)).join(', '),
    tones: EFFECTS.cross,
  }),
  note(_sizes, { team, respawnAt, health }) {
    if (respawnAt !== null) {
      const words = (): string => t('joust-cross-to', { team: teamName(team === 0 ? 1 : 0) })
      return { key: `cross ${team}`, words }
    }
    const words = (): string => t('joust-fight-for', { team: teamName(team ?? 0) })
    return health > 0 ? { key: `fight ${team}`, words, tones: EFFECTS.cross } : null
  },
  verdict(results, nameOf) {
    const [loser, ...more] = results.filter(({ points }) => points === 0)
    const isAlone = loser && more.length === 0
    return isAlone
      ? t('joust-round-loser', { name: nameOf(loser.seat) })
      : sidesWin(results, teamOf)
  },
}
