import { WholeWord } from '@lucide/vue'
import { t } from '../../language/t'
import type { GameManifest } from '../manifest'
import { INFO } from './rules/info'
import TypingEmblem from './ui/TypingEmblem.vue'

export const typingManifest: GameManifest = {
  ...INFO,
  get title() {
    return t('typing-title')
  },
  get tagline() {
    return t('typing-tagline')
  },
  emblem: TypingEmblem,
  accent: 'teal',
  seats: { bot: true },
  solo: true,
  sections: ['typing'],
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
      link: { label: 'typing-lists-link', to: '/words', icon: WholeWord },
      load: () => import('./ui/lists/ListsPage.vue'),
    },
  ],
  records: () => import('./ui/records/TypingRecords.vue'),
  imports: () => import('./ui/records/RecordImport.vue'),
}
