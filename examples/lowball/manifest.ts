import { ArrowDown01 } from '@lucide/vue'
import type { GameManifest } from '../../src/games/manifest'
import { INFO } from './rules/info'

export const lowballManifest: GameManifest = {
  ...INFO,
  title: 'Lowball',
  tagline: 'Pick the lowest number that nobody else does.',
  emblem: ArrowDown01,
  accent: 'teal',
  seats: { bot: true },
  screens: async () => (await import('./ui/screens')).screens,
  bots: async () => (await import('./ui/bots')).bots,
  rows: async () => [(await import('./ui/setup')).setup.rows],
}
