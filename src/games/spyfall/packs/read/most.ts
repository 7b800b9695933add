/** More than half of the items pass. Guesses about a file's layout go by this. */
export function most<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length * 2 > items.length
}
