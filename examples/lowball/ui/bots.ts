import type { GameBots } from '../../../src/games/manifest'
import type { Action } from '../rules/game'

const THINKING_MS = 1500
/** Low numbers win, so a bot keeps to them. */
const HIGHEST_PICK = 4

export const bots: GameBots = {
  play(match) {
    const action: Action = { type: 'pick', number: 1 + Math.floor(Math.random() * HIGHEST_PICK) }
    const timer = setTimeout(() => match.send(action), THINKING_MS)
    return () => clearTimeout(timer)
  },
  demo: { bots: 3, settings: async () => ({}) },
}
