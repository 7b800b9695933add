import { Moon } from '@lucide/vue'
import { t } from '../../../../language/t'
import { listNames } from '../../../../ui/format'
import type { Howl } from '../../rules/modes/werewolf'
import { EFFECTS } from '../sound/effects'
import SidesPicture from '../table/SidesPicture.vue'
import { plainNote, type ModeLook, type NameOf, type Note } from './look'
import { sidesWin } from './verdicts'

function news({ wolves }: Howl, nameOf: NameOf): Note {
  if (!wolves) return plainNote('joust-wolves-hidden')
  return {
    key: wolves.join(),
    words: () =>
      t('joust-wolves-shown', { names: listNames(wolves.map(nameOf)), count: wolves.length }),
    tones: EFFECTS.howl,
  }
}

export const werewolf: ModeLook<Howl> = {
  icon: Moon,
  fanfare: EFFECTS.howl,
  Picture: SidesPicture,
  news,
  // The howl is on every phone.
  note: (howl, _me, nameOf) => news(howl, nameOf),
  verdict: (results) => sidesWin(results, ({ part }) => (part === 'wolf' ? 'wolves' : 'humans')),
}
