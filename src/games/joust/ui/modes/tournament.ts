import { Trophy } from '@lucide/vue'
import type { Bracket } from '../../rules/modes/tournament'
import { pairColour, stageName } from '../bouts/bracket'
import BracketPicture from '../bouts/BracketPicture.vue'
import { EFFECTS, run } from '../sound/effects'
import type { ModeLook } from './look'
import { playersWin } from './verdicts'

export const tournament: ModeLook<Bracket> = {
  name: 'Tournament',
  line: 'A knockout, with all pairs fighting at once.',
  brief:
    'Find the phone with your colour, and fight its player for 30 seconds. The survivor, or else the healthier, goes through to the next stage.',
  icon: Trophy,
  usualSeconds: 100,
  fanfare: run([392, 523, 659, 784, 659, 784], 110, 'square'),
  Picture: BracketPicture,
  news: (bracket) => ({
    words: stageName(bracket.at(-1)?.length ?? 1, bracket.length),
    tones: EFFECTS.bell,
  }),
  note(bracket, { seat, out }, nameOf) {
    const bouts = bracket.at(-1) ?? []
    const bout = bouts.find(({ seats }) => seats.includes(seat))
    if (!bout || out) return null
    const rival = bout.seats.find((other) => other !== seat)
    if (!rival) return { words: 'You go through without a fight' }
    if (bout.judged) return { words: 'You are through', tones: EFFECTS.ready }
    const colour = pairColour(bouts.indexOf(bout))
    return { words: `Fight ${nameOf(rival)}`, tones: EFFECTS.bell, colour }
  },
  verdict: playersWin,
  tally({ tally }, results) {
    const stages = Math.max(...results.map((one) => one.tally ?? 0))
    return (
      ['Champion', 'Finalist', 'Semi-finalist'][stages - (tally ?? 0)] ?? `Out in stage ${tally}`
    )
  },
}
