import { MapPinned } from '@lucide/vue'
import type { GameManifest } from '../manifest'
import { DEAL_RULES } from './rules/limits'
import SpyfallEmblem from './ui/SpyfallEmblem.vue'

export const spyfallManifest: GameManifest = {
  id: 'spyfall',
  version: 5,
  title: 'Spyfall',
  tagline: 'Everyone knows where you are, except the spy.',
  emblem: SpyfallEmblem,
  accent: 'crimson',
  ...DEAL_RULES,
  screens: async () => (await import('./ui/screens')).screens,
  bots: async () => (await import('./ui/bot/bots')).bots,
  rows: async () => [
    (await import('./ui/packs/rows')).packRows,
    (await import('./ui/lobby/stored')).lastForm.rows,
  ],
  pages: [
    {
      path: '/packs/:id?',
      link: { label: 'Location packs', to: '/packs', icon: MapPinned },
      load: () => import('./ui/packs/PacksPage.vue'),
    },
    { path: '/cards/:code?', scanned: true, load: () => import('./ui/codes/CardsPage.vue') },
  ],
  offer: () => import('./ui/codes/CardsOffer.vue'),
}
