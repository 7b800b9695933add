import { shallowRef } from 'vue'

/** Long enough to be read out. After that, someone browsing the page should not find stale news. */
const LINGER_MS = 7000

/** The id makes the same words, said twice, two announcements. */
export const announcement = shallowRef<{ id: number; text: string } | null>(null)

let count = 0
let timer: ReturnType<typeof setTimeout> | undefined

/** Tells a screen reader, through the one live region. Never a secret, nor a ticking clock. */
export function announce(text: string): void {
  announcement.value = { id: ++count, text }
  clearTimeout(timer)
  timer = setTimeout(() => (announcement.value = null), LINGER_MS)
}
