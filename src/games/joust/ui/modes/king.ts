import { Crown } from '@lucide/vue'
import { t } from '../../../../language/t'
import { listNames } from '../../../../ui/format'
import type { Kings } from '../../rules/modes/king'
import { EFFECTS } from '../sound/effects'
import SidesPicture from '../table/SidesPicture.vue'
import { teamName } from '../words'
import { plainNote, type ModeLook } from './look'
import { teamWins } from './verdicts'

export const king: ModeLook<Kings> = {
  icon: Crown,
  fanfare: EFFECTS.crown,
  Picture: SidesPicture,
  news(kings, nameOf) {
    const fallen = kings.filter(({ fellAt }) => fellAt !== null).map(({ team }) => team)
    if (fallen.length > 0) {
      return {
        key: `fallen ${fallen}`,
        words: () =>
          t('joust-kings-lost', { teams: listNames(fallen.map(teamName)), count: fallen.length }),
        tones: EFFECTS.knell,
      }
    }
    const seats = kings.map(({ seat }) => seat)
    return {
      key: `kings ${seats}`,
      words: () => t('joust-kings', { names: listNames(seats.map(nameOf)), count: seats.length }),
      tones: EFFECTS.crown,
    }
  },
  note(kings, me, nameOf) {
    const own = kings.find(({ team }) => team === me.team)
    if (!own) return null
    const isKing = own.seat === me.seat
    if (own.fellAt !== null) return plainNote(isKing ? 'joust-king-you-fell' : 'joust-king-fallen')
    if (isKing) return plainNote('joust-king-you', EFFECTS.crown)
    return { key: `guard ${own.seat}`, words: () => t('joust-guard', { name: nameOf(own.seat) }) }
  },
  verdict: teamWins,
}
