declare module 'virtual:languages' {
  export const languages: readonly import('./language').Language[]
  /** The start of the address of each file of messages. */
  export const folder: string
}

/** All of English at once, for programs that fetch nothing: the launcher and the unit tests. */
declare module 'virtual:english' {
  export const english: import('./language').Language
  export const sections: Record<string, Record<string, import('./message').Message>>
}
