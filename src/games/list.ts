/** The folders of the games, in the order in which they are offered. A new room has the first. */
const GAMES = ['spyfall', 'joust', 'typing']

/** From modules by path, such as each game's manifest: the export that has that game's id. */
export function inGameOrder<Item extends { readonly id: string }>(
  modules: Readonly<Record<string, Readonly<Record<string, Item | undefined>>>>,
): Item[] {
  const exported = Object.values(modules).flatMap((module) => Object.values(module))
  return GAMES.map((id) => {
    const item = exported.find((one) => one?.id === id)
    if (!item) throw new Error(`No game under src/games has the id "${id}"`)
    return item
  })
}
