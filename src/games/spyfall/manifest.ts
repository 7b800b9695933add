import { MapPinned } from '@lucide/vue'
import { t } from '../../language/t'
import type { GameManifest } from '../manifest'
import { DEAL_RULES } from './rules/limits'
import SpyfallEmblem from './ui/SpyfallEmblem.vue'

export const spyfallManifest: GameManifest = {
  id: 'spyfall',
  version: 6,
  get title() {
    return t('spyfall-title')
  },
  get tagline() {
    return t('spyfall-tagline')
  },
  emblem: SpyfallEmblem,
  accent: 'crimson',
  ...DEAL_RULES,
  sections: ['spyfall', 'places'],
  screens: async () => (await import('./ui/screens')).screens,
  bots: async () => (await import('./ui/bot/bots')).bots,
  rows: async () => [
    (await import('./ui/packs/rows')).packRows,
    (await import('./ui/lobby/stored')).lastForm.rows,
  ],
  pages: [
    {
      path: '/packs/:id?',
      link: { label: 'spyfall-packs-link', to: '/packs', icon: MapPinned },
      load: () => import('./ui/packs/PacksPage.vue'),
    },
    { path: '/cards/:code?', scanned: true, load: () => import('./ui/codes/CardsPage.vue') },
  ],
  offer: () => import('./ui/codes/CardsOffer.vue'),
}
