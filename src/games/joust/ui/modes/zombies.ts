import { Biohazard } from '@lucide/vue'
import { t } from '../../../../language/t'
import type { Outbreak } from '../../rules/modes/zombies'
import { EFFECTS } from '../sound/effects'
import SidesPicture from '../table/SidesPicture.vue'
import { plainNote, type ModeLook } from './look'
import { sidesWin } from './verdicts'

export const zombies: ModeLook<Outbreak> = {
  icon: Biohazard,
  usualSeconds: 90,
  fanfare: EFFECTS.groan,
  Picture: SidesPicture,
  news: ({ humans }) => ({
    key: `${humans}`,
    words: () => t('joust-humans-left', { count: humans }),
    tones: EFFECTS.groan,
  }),
  note(_outbreak, { part, health }) {
    if (part === 'human') return null
    return health > 0 ? plainNote('joust-zombie-you', EFFECTS.groan) : null
  },
  verdict: (results) => sidesWin(results, ({ part }) => (part === 'human' ? 'humans' : 'zombies')),
}
