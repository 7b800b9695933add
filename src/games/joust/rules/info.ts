export const PLAYERS = { min: 2, max: 20 } as const

/** Shared by the rules and the manifest, so it loads with the first screen. */
export const INFO = { id: 'joust', version: 4, players: PLAYERS } as const
