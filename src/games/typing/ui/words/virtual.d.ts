declare module 'virtual:typing-words' {
  /** The folders of `games/typing/words`, in the order of their names. `build/words.ts` makes it. */
  const languages: readonly {
    readonly tag: string
    /** In the language itself. */
    readonly name: string
    /** The rows of letters in its picture of a keyboard. */
    readonly keyboard: readonly string[]
    load(): Promise<{ default: { words: string; sentences: string[] } }>
  }[]
  export default languages
}
