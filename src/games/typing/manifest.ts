import { WholeWord } from '@lucide/vue'
import type { GameManifest } from '../manifest'
import { INFO } from './rules/info'
import TypingEmblem from './ui/TypingEmblem.vue'

export const typingManifest: GameManifest = {
  ...INFO,
  title: 'Typing',
  tagline: 'Words fill the screen. Clear them first.',
  emblem: TypingEmblem,
  accent: 'teal',
  seats: { bot: true },
  solo: true,
  screens: async () => (await import('./ui/screens')).screens,
  bots: async () => (await import('./ui/bot')).bots,
  rows: async () => [
    (await import('./ui/records/record')).recordRows,
    (await import('./ui/setup/choice')).lastChoice.rows,
    (await import('./ui/lists/shelf')).listRows,
  ],
  pages: [
    {
      path: '/words/:id?',
      link: { label: 'Word lists', to: '/words', icon: WholeWord },
      load: () => import('./ui/lists/ListsPage.vue'),
    },
  ],
  records: () => import('./ui/records/TypingRecords.vue'),
  imports: () => import('./ui/records/RecordImport.vue'),
}
