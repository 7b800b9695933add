import { ArrowDown01 } from '@lucide/vue'
import type { GameManifest } from '../../src/games/manifest'

export const lowballManifest: GameManifest = {
  id: 'lowball',
  title: 'Lowball',
  tagline: 'Pick the lowest number that nobody else does.',
  emblem: ArrowDown01,
  accent: 'teal',
  players: { min: 3, max: 12 },
  seats: { bot: true },
  screens: async () => (await import('./ui/screens')).screens,
  bots: async () => (await import('./ui/bots')).bots,
  rows: async () => [],
}
