import { t } from '../../language/t'
import type { GameManifest } from '../../games/manifest'

export function playerRange({ players }: GameManifest): string {
  return t('home-player-range', players)
}
