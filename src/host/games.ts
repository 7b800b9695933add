import type { Game } from '../engine/game'
import { joust } from '../games/joust/rules/game'
import { spyfall } from '../games/spyfall/rules/game'
import { typing } from '../games/typing/rules/game'

/** The rules that a room can run. */
export const games: readonly Game[] = [spyfall, joust, typing]
