import { Trophy } from '@lucide/vue'
import { t } from '../../../../language/t'
import type { Bracket } from '../../rules/modes/tournament'
import { pairColour, stageName } from '../bouts/bracket'
import BracketPicture from '../bouts/BracketPicture.vue'
import { EFFECTS, run } from '../sound/effects'
import { plainNote, type ModeLook } from './look'
import { playersWin } from './verdicts'

const PLACES = ['joust-champion', 'joust-finalist', 'joust-semi-finalist'] as const

export const tournament: ModeLook<Bracket> = {
  icon: Trophy,
  usualSeconds: 100,
  fanfare: run([392, 523, 659, 784, 659, 784], 110, 'square'),
  Picture: BracketPicture,
  news: (bracket) => ({
    key: `stage ${bracket.length}`,
    words: () => stageName(bracket.at(-1)?.length ?? 1, bracket.length),
    tones: EFFECTS.bell,
  }),
  note(bracket, { seat, out }, nameOf) {
    const bouts = bracket.at(-1) ?? []
    const bout = bouts.find(({ seats }) => seats.includes(seat))
    if (!bout || out) return null
    const rival = bout.seats.find((other) => other !== seat)
    if (!rival) return plainNote('joust-bye-you')
    if (bout.judged) return plainNote('joust-through', EFFECTS.ready)
    return {
      key: `fight ${rival}`,
      words: () => t('joust-fight', { name: nameOf(rival) }),
      tones: EFFECTS.bell,
      colour: pairColour(bouts.indexOf(bout)),
    }
  },
  verdict: playersWin,
  tally({ tally }, results) {
    const stages = Math.max(...results.map((one) => one.tally ?? 0))
    const reached = tally ?? 0
    return t(PLACES[stages - reached] ?? 'joust-out-in-stage', { number: reached })
  },
}
