/** Whether more than half of the items pass the test. Guesses about a file's layout go by this. */
export function majority<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length * 2 > items.length
}
