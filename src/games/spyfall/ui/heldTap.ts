import { watch } from 'vue'
import type { Action } from '../rules/actions'
import type { SpyfallMatch } from './play'

const HOLD_MS = 10_000

function momentOf({ view }: SpyfallMatch): string {
  const { round, phase, turn, votes } = view.value
  return [round.number, phase.is, turn?.number, votes].join()
}

/**
 * Sends actions, and holds the last one through a short gap in the link, so that a hiccup in the
 * Wi-Fi does not swallow a tap. It is dropped once the round, phase, turn or vote has moved on.
 */
export function useSender(match: SpyfallMatch): (action: Action) => void {
  let held: { action: Action; moment: string; until: number } | null = null

  watch(match.connected, (connected) => {
    if (!connected || !held) return
    const { action, moment, until } = held
    held = null
    if (moment === momentOf(match) && performance.now() < until) match.send(action)
  })

  return (action) => {
    const sent = match.send(action)
    held = sent ? null : { action, moment: momentOf(match), until: performance.now() + HOLD_MS }
  }
}
