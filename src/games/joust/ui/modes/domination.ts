import { Flag } from '@lucide/vue'
import { isolate, t } from '../../../../language/t'
import type { Standing } from '../../rules/modes/domination'
import DominationPicture from '../bases/DominationPicture.vue'
import { EFFECTS, run } from '../sound/effects'
import { teamFigure, teamName } from '../words'
import { plainNote, type ModeLook } from './look'
import { teamWins } from './verdicts'

export const domination: ModeLook<Standing> = {
  icon: Flag,
  usualSeconds: 180,
  fanfare: run([392, 392, 587, 784], 130, 'square'),
  Picture: DominationPicture,
  news({ points, holders }, _nameOf, { bases }) {
    const held = points
      .map(({ team }) => ({ team, count: holders.filter((holder) => holder === team).length }))
      .filter(({ count }) => count > 0)
    if (held.length === 0) return plainNote('joust-take-base')
    const id = bases?.length === 1 ? 'joust-holds-base' : 'joust-holds-bases'
    return {
      key: held.map(({ team, count }) => `${team} ${count}`).join(),
      words: () =>
        held.map(({ team, count }) => isolate(t(id, { team: teamName(team), count }))).join(', '),
      tones: EFFECTS.flag,
    }
  },
  note: ({ points }) => ({
    key: points.map((one) => one.points).join(),
    words: () => points.map((one) => teamFigure(one.team, one.points)).join(' · '),
  }),
  verdict: teamWins,
  tally: ({ tally }) => t('joust-from-bases', { count: tally ?? 0 }),
}
