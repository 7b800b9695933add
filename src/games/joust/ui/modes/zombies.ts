import { Biohazard } from '@lucide/vue'
import { plural } from '../../../../ui/format'
import type { Outbreak } from '../../rules/modes/zombies'
import { EFFECTS } from '../sound/effects'
import SidesPicture from '../table/SidesPicture.vue'
import type { ModeLook } from './look'
import { sidesWin } from './verdicts'

export const zombies: ModeLook<Outbreak> = {
  name: 'Zombies',
  line: 'Whoever dies joins the horde.',
  brief:
    'A human who dies rises as a zombie, and zombies always come back. Those who are still human when time is up win, or else the first zombies do.',
  icon: Biohazard,
  usualSeconds: 90,
  fanfare: EFFECTS.groan,
  Picture: SidesPicture,
  news: ({ humans }) => ({
    words: humans > 0 ? `${plural(humans, 'human')} left` : 'No human is left',
    tones: EFFECTS.groan,
  }),
  note(_outbreak, { part, health }) {
    if (part === 'human') return null
    return health > 0 ? { words: 'Zombie! Hunt the humans', tones: EFFECTS.groan } : null
  },
  verdict: (results) =>
    sidesWin(results, ({ part }) => (part === 'human' ? 'The humans' : 'The first zombies')),
}
