import type { InjectionKey } from 'vue'

/** The app provides the address at which other devices reach it. */
export const PUBLIC_ADDRESS: InjectionKey<() => Promise<string>> = Symbol()

/** Where the app is served, without whatever a messenger added to the link that opened it. */
export function appAddress(): string {
  return location.origin + location.pathname
}
