import { onScopeDispose, ref, type Ref } from 'vue'
import type { PlainId } from '../../language/ids'

const PROBLEM_SHOWN_MS = 5000

/** What is wrong with the code in the picture. It clears some time after that code has gone. */
export function useScanProblem(): {
  problem: Readonly<Ref<PlainId | null>>
  show(words: PlainId | null): void
} {
  const problem = ref<PlainId | null>(null)
  let timer: ReturnType<typeof setTimeout> | undefined
  onScopeDispose(() => clearTimeout(timer))
  return {
    problem,
    show(words) {
      clearTimeout(timer)
      problem.value = words
      if (words) timer = setTimeout(() => (problem.value = null), PROBLEM_SHOWN_MS)
    },
  }
}
