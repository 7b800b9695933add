import { onScopeDispose, ref, type Ref } from 'vue'

const BEAT_MS = 1100

export const STAGES = { spy: 0, location: 1, scores: 2 } as const

/** Steps through the result, one beat at a time. One that is already old shows whole at once. */
export function useStage(ageMs: number): Readonly<Ref<number>> {
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches
  const whole = still || ageMs > BEAT_MS * STAGES.scores
  const stage = ref<number>(whole ? STAGES.scores : STAGES.spy)
  const timer = setInterval(() => {
    if (stage.value < STAGES.scores) stage.value += 1
    else clearInterval(timer)
  }, BEAT_MS)
  onScopeDispose(() => clearInterval(timer))
  return stage
}
