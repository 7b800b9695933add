import { languages } from 'virtual:languages'
import { computed, onScopeDispose, shallowRef } from 'vue'
import { bestOf, type Language } from './language'
import { findLanguage } from './load'

/** IndexedDB answers after the first paint, so a copy is kept. public/early.js reads it too. */
const COPY_KEY = 'parlour:language'

export function lastLanguage(): string | null {
  try {
    return localStorage.getItem(COPY_KEY)
  } catch {
    return null
  }
}

const chosen = shallowRef(lastLanguage())
const browsers = shallowRef(navigator.languages)
const borrowed = shallowRef<() => string | null | undefined>()

addEventListener('languagechange', () => (browsers.value = [...navigator.languages]))

function best(wanted: readonly (string | null | undefined)[]): Language {
  const tags = languages.map(({ tag }) => tag)
  const found = findLanguage(
    bestOf([...wanted.flatMap((tag) => tag ?? []), ...browsers.value], tags),
  )
  if (!found) throw new Error('The build has no English')
  return found
}

/** The user's choice, or else the browser's. */
export const deviceLanguage = computed(() => best([chosen.value]))

/** What the screen should be in: the device's language, unless someone has borrowed the device. */
export const wantedLanguage = computed(() => best([borrowed.value?.(), chosen.value]))

/** Null follows the browser. */
export function chooseLanguage(tag: string | null): void {
  chosen.value = tag
  try {
    if (tag === null) localStorage.removeItem(COPY_KEY)
    else localStorage.setItem(COPY_KEY, tag)
  } catch {
    // Without the copy, the language only comes a moment late.
  }
}

/** While the calling component lives, the whole screen is in this language, if one is named. */
export function useBorrowedLanguage(tag: () => string | null | undefined): void {
  borrowed.value = tag
  onScopeDispose(() => {
    if (borrowed.value === tag) borrowed.value = undefined
  })
}
