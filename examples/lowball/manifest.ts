import { ArrowDown01 } from '@lucide/vue'
import type { GameManifest } from '../../src/games/manifest'
import { t } from '../../src/language/t'
import { INFO } from './rules/info'

export const lowballManifest: GameManifest = {
  ...INFO,
  get title() {
    return t('lowball-title')
  },
  get tagline() {
    return t('lowball-tagline')
  },
  emblem: ArrowDown01,
  accent: 'teal',
  seats: { bot: true },
  sections: ['lowball'],
  screens: async () => (await import('./ui/screens')).screens,
  bots: async () => (await import('./ui/bots')).bots,
  rows: async () => [(await import('./ui/setup')).setup.rows],
}
