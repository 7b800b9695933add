import type { GameManifest } from '../../games/manifest'

export function playerRange({ players }: GameManifest): string {
  return `${players.min}–${players.max} players`
}
