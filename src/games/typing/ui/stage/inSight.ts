export const WORDS_IN_SIGHT = 5

/**
 * Brings the first word that remains to the top, but only once fewer than `wanted` can be seen:
 * a word that moves is a word that the player has to find again. It reads layout, so call it in a
 * frame and never in a key's handler.
 */
export function keepInSight(field: HTMLElement, left: readonly number[], wanted: number): void {
  const words = left.flatMap((index) => {
    const word = field.children[index]
    return word instanceof HTMLElement ? word : []
  })
  const { scrollTop, clientHeight } = field
  const inSight = (word: HTMLElement): boolean =>
    word.offsetTop >= scrollTop - 1 &&
    word.offsetTop + word.offsetHeight <= scrollTop + clientHeight + 1
  const [first] = words
  if (!first || (inSight(first) && words.filter(inSight).length >= Math.min(wanted, words.length)))
    return
  field.scrollTop = first.offsetTop
}
