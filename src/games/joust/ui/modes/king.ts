import { Crown } from '@lucide/vue'
import { listNames } from '../../../../ui/format'
import type { Kings } from '../../rules/modes/king'
import { EFFECTS } from '../sound/effects'
import SidesPicture from '../table/SidesPicture.vue'
import { teamName } from '../words'
import type { ModeLook } from './look'
import { teamWins } from './verdicts'

export const king: ModeLook<Kings> = {
  name: 'King',
  line: 'Guard your king, and topple theirs.',
  brief:
    'Each team has a king, whose phone wears a crown. When a king dies, the whole team is out.',
  icon: Crown,
  fanfare: EFFECTS.crown,
  Picture: SidesPicture,
  news(kings, nameOf) {
    const fallen = kings.filter(({ fellAt }) => fellAt !== null).map(({ team }) => teamName(team))
    if (fallen.length > 0)
      return { words: `${listNames(fallen)} have lost their king`, tones: EFFECTS.knell }
    const names = listNames(kings.map(({ seat }) => nameOf(seat)))
    return { words: `${names} are the kings`, tones: EFFECTS.crown }
  },
  note(kings, me, nameOf) {
    const own = kings.find(({ team }) => team === me.team)
    if (!own) return null
    if (own.fellAt !== null)
      return { words: own.seat === me.seat ? 'Your team falls with you' : 'Your king has fallen' }
    if (own.seat !== me.seat) return { words: `Guard ${nameOf(own.seat)}` }
    return { words: 'You are the king', tones: EFFECTS.crown }
  },
  verdict: teamWins,
}
