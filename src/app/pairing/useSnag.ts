import { onScopeDispose, ref, type Ref } from 'vue'

const SNAG_LINGERS_MS = 5000

/** What is wrong with the code in the picture. It clears some time after that code has gone. */
export function useSnag(): {
  snag: Readonly<Ref<string | null>>
  show(words: string | null): void
} {
  const snag = ref<string | null>(null)
  let timer: ReturnType<typeof setTimeout> | undefined
  onScopeDispose(() => clearTimeout(timer))
  return {
    snag,
    show(words) {
      clearTimeout(timer)
      snag.value = words
      if (words) timer = setTimeout(() => (snag.value = null), SNAG_LINGERS_MS)
    },
  }
}
