import { shallowRef } from 'vue'

const MAX_TOASTS = 3
const BRIEF_TOAST_MS = 4000
const SHORT_TOAST_MS = 5000
/** For a toast that must be read with care, or acted on. */
const LONG_TOAST_MS = 12_000

export interface ToastOptions {
  readonly tone?: 'info' | 'good' | 'warning' | 'error'
  /** It answers a tap in the middle of play, and must soon be out of the way. */
  readonly brief?: boolean
  readonly action?: { readonly label: string; run(): unknown }
}

export interface Toast extends ToastOptions {
  readonly id: number
  readonly text: string
}

export const toasts = shallowRef<readonly Toast[]>([])

let count = 0

/** Shows a passing message in place of any with the same words, and returns a function that removes it. */
export function toast(text: string, options: ToastOptions = {}): () => void {
  const id = ++count
  const others = toasts.value.filter((other) => other.text !== text)
  toasts.value = [...others, { ...options, id, text }].slice(-MAX_TOASTS)
  const staysLong = options.action || options.tone === 'error' || options.tone === 'warning'
  const shownMs = options.brief ? BRIEF_TOAST_MS : staysLong ? LONG_TOAST_MS : SHORT_TOAST_MS
  setTimeout(() => dismissToast(id), shownMs)
  return () => dismissToast(id)
}

export function dismissToast(id: number): void {
  toasts.value = toasts.value.filter((other) => other.id !== id)
}
