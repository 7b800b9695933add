import { Swords } from '@lucide/vue'
import { ordinal, plural } from '../../../../ui/format'
import type { Ladder } from '../../rules/modes/duels'
import DuelsPicture from '../bouts/DuelsPicture.vue'
import { EFFECTS, run } from '../sound/effects'
import type { ModeLook } from './look'
import { playersWin } from './verdicts'

export const duels: ModeLook<Ladder> = {
  name: 'Duels',
  line: 'One against one. The winner stays on.',
  brief:
    'Two fight for 20 seconds while the rest queue, and if both live, the healthier wins. The winner stays on, and the most wins take the round.',
  icon: Swords,
  usualSeconds: 240,
  fanfare: run([880, 1319, 880, 1319], 70, 'square'),
  Picture: DuelsPicture,
  news: ({ bout, fought, total }, nameOf) =>
    bout.judged
      ? { words: 'That was the last duel' }
      : {
          words: `Duel ${fought + 1} of ${total}: ${bout.seats.map(nameOf).join(' against ')}`,
          tones: EFFECTS.bell,
        },
  note({ bout, queue, wins }, { seat }, nameOf) {
    const won = plural(wins[seat] ?? 0, 'win')
    const rival = bout.seats.includes(seat) && bout.seats.find((other) => other !== seat)
    if (rival && !bout.judged)
      return { words: `Fight ${nameOf(rival)} · ${won}`, tones: EFFECTS.bell }
    const place = queue.indexOf(seat) + 1
    if (place === 0 || bout.judged) return { words: won }
    return { words: `${place === 1 ? 'You are next' : `${ordinal(place)} in the queue`} · ${won}` }
  },
  verdict: playersWin,
  tally: ({ tally }) => plural(tally ?? 0, 'win'),
}
