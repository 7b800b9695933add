import { Swords } from '@lucide/vue'
import { t } from '../../../../language/t'
import type { Ladder } from '../../rules/modes/duels'
import DuelsPicture from '../bouts/DuelsPicture.vue'
import { EFFECTS, run } from '../sound/effects'
import { plainNote, type ModeLook } from './look'
import { playersWin } from './verdicts'

export const duels: ModeLook<Ladder> = {
  icon: Swords,
  usualSeconds: 240,
  fanfare: run([880, 1319, 880, 1319], 70, 'square'),
  Picture: DuelsPicture,
  news({ bout, fought, total }, nameOf) {
    if (bout.judged) return plainNote('joust-duel-last')
    const words = (): string => {
      const [name = '', rival = ''] = bout.seats.map(nameOf)
      return t('joust-duel', { number: fought + 1, total, name, rival })
    }
    return { key: `${fought} ${total} ${bout.seats}`, words, tones: EFFECTS.bell }
  },
  note({ bout, queue, wins }, { seat }, nameOf) {
    const count = wins[seat] ?? 0
    const won = (): string => t('joust-wins', { count })
    const rival = bout.seats.includes(seat) && bout.seats.find((other) => other !== seat)
    if (rival && !bout.judged) {
      const words = (): string => `${t('joust-fight', { name: nameOf(rival) })} · ${won()}`
      return { key: `fight ${rival} ${count}`, words, tones: EFFECTS.bell }
    }
    const place = queue.indexOf(seat) + 1
    if (place === 0 || bout.judged) return { key: `${count}`, words: won }
    return {
      key: `queue ${place} ${count}`,
      words: () =>
        `${t(place === 1 ? 'joust-queue-you' : 'joust-queue-place', { place })} · ${won()}`,
    }
  },
  verdict: playersWin,
  tally: ({ tally }) => t('joust-wins', { count: tally ?? 0 }),
}
