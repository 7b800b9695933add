import { Flag } from '@lucide/vue'
import { plural } from '../../../../ui/format'
import { POINTS_TO_WIN, type Standing } from '../../rules/modes/domination'
import DominationPicture from '../bases/DominationPicture.vue'
import { EFFECTS, run } from '../sound/effects'
import { teamName } from '../words'
import type { ModeLook } from './look'
import { teamWins } from './verdicts'

export const domination: ModeLook<Standing> = {
  name: 'Domination',
  line: 'Take the bases, and hold them.',
  brief: `Tap your team’s patch on a base to take it, and it scores every 5 seconds. The dead are back in 10 seconds, and the first team to ${POINTS_TO_WIN} wins.`,
  icon: Flag,
  usualSeconds: 180,
  fanfare: run([392, 392, 587, 784], 130, 'square'),
  Picture: DominationPicture,
  news({ points, holders }, _nameOf, { bases }) {
    const held = points.flatMap(({ team }) => {
      const count = holders.filter((holder) => holder === team).length
      const what = bases?.length === 1 ? 'the base' : plural(count, 'base')
      return count > 0 ? `${teamName(team)} hold ${what}` : []
    })
    return held.length > 0
      ? { words: held.join(', '), tones: EFFECTS.flag }
      : { words: 'Take a base!' }
  },
  note: ({ points }) => ({
    words: points.map((one) => `${teamName(one.team)} ${one.points}`).join(' · '),
  }),
  verdict: teamWins,
  tally: ({ tally }) => `${tally} from bases`,
}
