import type { Game } from '../engine/game'
import { inGameOrder } from '../games/list'

/** The rules that a room can run. */
export const games: readonly Game[] = inGameOrder(
  import.meta.glob<Record<string, Game>>('../games/*/rules/game.ts', { eager: true }),
)
