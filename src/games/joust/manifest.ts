import type { GameManifest } from '../manifest'
import JoustEmblem from './ui/JoustEmblem.vue'

export const joustManifest: GameManifest = {
  id: 'joust',
  title: 'Joust',
  tagline: 'Keep your phone steady, and jostle theirs.',
  emblem: JoustEmblem,
  accent: 'amber',
  players: { min: 2, max: 20 },
  seats: { bot: true },
  screens: async () => (await import('./ui/screens')).screens,
  bots: async () => (await import('./ui/demo/bots')).bots,
  rows: async () => [(await import('./ui/setup/preferences')).preferenceRows],
}
