import { computed, type Ref } from 'vue'
import { useTicker } from '../../../ui/useTicker'
import type { Tally } from '../rules/state'
import type { Play } from './play'

const TICK_MS = 100
const TALLY_SHOWN_MS = 15_000
const LOW_UNDER_SECONDS = 60
const CRITICAL_UNDER_SECONDS = 30

export type Urgency = 'calm' | 'low' | 'critical'

export function urgencyOf(seconds: number): Urgency {
  if (seconds < CRITICAL_UNDER_SECONDS) return 'critical'
  return seconds < LOW_UNDER_SECONDS ? 'low' : 'calm'
}

/** Whole seconds until a room time, rounded up. It changes only when the second does. */
export function useSecondsUntil({ match }: Play, end: () => number): Readonly<Ref<number>> {
  return useTicker(() => Math.max(0, Math.ceil((end() - match.now()) / 1000)), TICK_MS)
}

/** The count of a vote that found no majority, for as long as screens dwell on it. */
export function useFreshTally(play: Play): Readonly<Ref<Tally | null>> {
  const { view } = play
  const left = useSecondsUntil(play, () => (view.tally ? view.tally.at + TALLY_SHOWN_MS : 0))
  const fresh = computed(() => left.value > 0)
  return computed(() => (fresh.value && view.phase.is === 'questions' ? view.tally : null))
}
