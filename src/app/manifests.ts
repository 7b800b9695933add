import { joustManifest } from '../games/joust/manifest'
import type { GameManifest } from '../games/manifest'
import { spyfallManifest } from '../games/spyfall/manifest'
import { typingManifest } from '../games/typing/manifest'

/** The games, in the order in which they are offered. A new room starts with the first. */
export const manifests: GameManifest[] = [spyfallManifest, joustManifest, typingManifest]

export function findManifest(id: string | null | undefined): GameManifest | undefined {
  return manifests.find((manifest) => manifest.id === id)
}
