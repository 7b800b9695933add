declare module 'virtual:typing-words' {
  /** Every word, with spaces between. `build/words.ts` makes it. */
  const words: string
  export default words
}
