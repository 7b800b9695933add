import { VenetianMask } from '@lucide/vue'
import { run } from '../sound/effects'
import SidesPicture from '../table/SidesPicture.vue'
import { plainNote, type ModeLook } from './look'
import { sidesWin, teamOf } from './verdicts'

export const traitors: ModeLook = {
  icon: VenetianMask,
  fanfare: run([622, 587, 440, 415], 170, 'triangle'),
  Picture: SidesPicture,
  news: () => plainNote('joust-traitors-hidden'),
  verdict: (results) =>
    sidesWin(results, (one) => (one.part === 'traitor' ? 'traitors' : teamOf(one))),
}
