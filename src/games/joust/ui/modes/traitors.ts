import { VenetianMask } from '@lucide/vue'
import { run } from '../sound/effects'
import SidesPicture from '../table/SidesPicture.vue'
import type { ModeLook } from './look'
import { sidesWin, teamOf } from './verdicts'

export const traitors: ModeLook = {
  name: 'Traitors',
  line: 'Every team hides a traitor.',
  brief:
    'Every team hides one traitor, and the traitors are a side of their own. The last side standing wins.',
  icon: VenetianMask,
  fanfare: run([622, 587, 440, 415], 170, 'triangle'),
  Picture: SidesPicture,
  news: () => ({ words: 'Each team hides a traitor' }),
  verdict: (results) =>
    sidesWin(results, (one) => (one.part === 'traitor' ? 'The traitors' : teamOf(one))),
}
