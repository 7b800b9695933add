import { Moon } from '@lucide/vue'
import { listNames } from '../../../../ui/format'
import type { Howl } from '../../rules/modes/werewolf'
import { EFFECTS } from '../sound/effects'
import SidesPicture from '../table/SidesPicture.vue'
import type { ModeLook, NameOf, Note } from './look'
import { sidesWin } from './verdicts'

function news({ wolves }: Howl, nameOf: NameOf): Note {
  if (!wolves) return { words: 'Who is a wolf? Wait for the howl' }
  const who = `${listNames(wolves.map(nameOf))} ${wolves.length > 1 ? 'are wolves' : 'is the wolf'}`
  return { words: who, tones: EFFECTS.howl }
}

export const werewolf: ModeLook<Howl> = {
  name: 'Werewolf',
  line: 'Secret wolves, until the howl.',
  brief:
    'Some of you are secret wolves, who may move a little faster, until a howl shows them after 35 seconds. The last side standing wins.',
  icon: Moon,
  fanfare: EFFECTS.howl,
  Picture: SidesPicture,
  news,
  // The howl is on every phone.
  note: (howl, _me, nameOf) => news(howl, nameOf),
  verdict: (results) =>
    sidesWin(results, ({ part }) => (part === 'wolf' ? 'The wolves' : 'The humans')),
}
