import { Trophy } from '@lucide/vue'
import { MAX_PLAYERS } from '../../engine/limits'
import type { GameManifest } from '../manifest'
import TypingEmblem from './ui/TypingEmblem.vue'

export const typingManifest: GameManifest = {
  id: 'typing',
  title: 'Typing',
  tagline: 'Words fill the screen. Clear them first.',
  emblem: TypingEmblem,
  accent: 'teal',
  players: { min: 1, max: MAX_PLAYERS },
  seats: { bot: true },
  solo: true,
  screens: async () => (await import('./ui/screens')).screens,
  bots: async () => (await import('./ui/bot')).bots,
  rows: async () => [
    (await import('./ui/records/record')).recordRows,
    (await import('./ui/setup/choice')).choiceRows,
  ],
  pages: [
    {
      path: '/records',
      link: { label: 'Records', to: '/records', icon: Trophy },
      load: () => import('./ui/records/RecordsPage.vue'),
    },
  ],
}
