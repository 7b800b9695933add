import type { GameManifest } from '../manifest'
import { INFO } from './rules/info'
import JoustEmblem from './ui/JoustEmblem.vue'

export const joustManifest: GameManifest = {
  ...INFO,
  title: 'Joust',
  tagline: 'Keep your phone steady, and jostle theirs.',
  emblem: JoustEmblem,
  accent: 'amber',
  seats: { bot: true },
  needsMotion: true,
  screens: async () => (await import('./ui/screens')).screens,
  bots: async () => (await import('./ui/demo/bots')).bots,
  rows: async () => [(await import('./ui/setup/preferences')).preferences.rows],
}
