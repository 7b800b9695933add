export const THEMES = ['system', 'dark', 'light'] as const

export type Theme = (typeof THEMES)[number]

/** IndexedDB answers after the first paint, so a copy of the theme is kept where it can be read before. */
const COPY_KEY = 'parlour:theme'

export function lastTheme(): Theme {
  try {
    return THEMES.find((theme) => theme === localStorage.getItem(COPY_KEY)) ?? 'system'
  } catch {
    return 'system'
  }
}

export function applyTheme(theme: Theme): void {
  if (theme === 'system') delete document.documentElement.dataset.theme
  else document.documentElement.dataset.theme = theme
  tintBrowser()
  try {
    if (theme === 'system') localStorage.removeItem(COPY_KEY)
    else localStorage.setItem(COPY_KEY, theme)
  } catch {
    // Without the copy, the theme only comes a moment late.
  }
}

/** Gives the status bar the colour of the page. */
export function tintBrowser(): void {
  const colour = getComputedStyle(document.documentElement).backgroundColor
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', colour)
}
