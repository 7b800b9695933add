import { pick, type Random } from '../../../engine/random'
import type { GameBots } from '../../manifest'
import { MODES } from '../rules/modes/list'
import { nextKey } from '../rules/nextKey'
import { KEYS_PER_WORD } from '../rules/statistics'
import { BEAT_MS, createEcho } from './echo'
import { runTime, type TypingMatch } from './match'
import { loadSettings, usualSpelling } from './setup/choice'

const MIN_WPM = 24
const MAX_WPM = 58
const SLIP_CHANCE = 0.03
const SLIPS = [...'asdertnio']
/** Nobody could keep to Rhythm Master's time at a bot's usual pace. */
const RHYTHM_SPEED_FACTOR = 1.6

/** Types at an uneven pace of its own, with a slip now and then that it goes back to mend. */
export function playTyping(match: TypingMatch, random: Random = Math.random): () => void {
  const echo = createEcho(match)
  const { inOrder, refills } = MODES[match.view.value.variant.mode]
  const speedFactor = inOrder && refills ? RHYTHM_SPEED_FACTOR : 1
  const wpm = (MIN_WPM + random() * (MAX_WPM - MIN_WPM)) * speedFactor
  const keyMs = 60_000 / (wpm * KEYS_PER_WORD)
  let dueAt = Math.max(runTime(match) ?? 0, 0) + keyMs

  function step(): void {
    const { phase, lanes } = match.view.value
    const lane = match.seat === null ? undefined : lanes[match.seat]
    if (phase === 'ready' && lane && !lane.ready) match.send({ type: 'ready' })
    // A hidden tab beats once a second, so several keys may be due.
    for (const now = runTime(match) ?? 0; dueAt <= now; dueAt += keyMs * (0.5 + random())) {
      const run = echo.run.value
      if (!run || run.board.end) break
      echo.type([random() < SLIP_CHANCE ? pick(random, SLIPS) : nextKey(run.course, run.board)])
    }
    echo.beat()
  }

  const timer = setInterval(step, BEAT_MS * 2)
  return () => {
    clearInterval(timer)
    echo.stop()
  }
}

export const bots: GameBots = {
  // The app hands a game only matches of its own.
  play: (match) => playTyping(match as TypingMatch),
  demo: {
    bots: 3,
    settings: async () =>
      loadSettings({ ...(await usualSpelling()), mode: 'speedRun', amounts: { speedRun: 10 } }),
  },
}
