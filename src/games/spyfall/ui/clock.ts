import { computed, type Ref } from 'vue'
import { useSecondsUntil } from '../../kit/ui/time'
import type { Tally } from '../rules/shapes'
import type { Play } from './play'

const TALLY_SHOWN_MS = 15_000
const LOW_UNDER_SECONDS = 60
const CRITICAL_UNDER_SECONDS = 30

export type Urgency = 'calm' | 'low' | 'critical'

export function urgencyOf(seconds: number): Urgency {
  if (seconds < CRITICAL_UNDER_SECONDS) return 'critical'
  return seconds < LOW_UNDER_SECONDS ? 'low' : 'calm'
}

/** The count of a vote that found no majority, for as long as screens show it. */
export function useFreshTally(play: Play): Readonly<Ref<Tally | null>> {
  const { view } = play
  const left = useSecondsUntil(play.match, () => (view.tally ? view.tally.at + TALLY_SHOWN_MS : 0))
  const fresh = computed(() => left.value > 0)
  return computed(() => (fresh.value && view.phase.is === 'questions' ? view.tally : null))
}
