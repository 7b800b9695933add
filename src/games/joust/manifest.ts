import { t } from '../../language/t'
import type { GameManifest } from '../manifest'
import { INFO } from './rules/info'
import JoustEmblem from './ui/JoustEmblem.vue'

export const joustManifest: GameManifest = {
  ...INFO,
  get title() {
    return t('joust-title')
  },
  get tagline() {
    return t('joust-tagline')
  },
  emblem: JoustEmblem,
  accent: 'amber',
  seats: { bot: true },
  needsMotion: true,
  sections: ['joust'],
  screens: async () => (await import('./ui/screens')).screens,
  bots: async () => (await import('./ui/demo/bots')).bots,
  rows: async () => [(await import('./ui/setup/preferences')).preferences.rows],
}
