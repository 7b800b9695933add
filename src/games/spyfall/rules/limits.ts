export const PLAYERS = { min: 3, max: 20 } as const
export const DEAL_RULES = { players: PLAYERS, seats: { local: true } } as const

export const SPY_COUNTS = [1, 2, 3] as const
/** The fewest players for each number of spies. */
export const SPIES_FROM_PLAYERS = { 1: PLAYERS.min, 2: 7, 3: 13 } as const
export const SHORT_LIST = { min: 8, max: 30, usual: 12 } as const
export const IN_THE_DARK_FROM_LOCATIONS = 8
export const ALL_SPIES_CHANCE = 1 / 20
export const ROLES_MAY_REPEAT_ABOVE_PLAYERS = 8

export const CIRCLES_FROM_PLAYERS = 10
export const CIRCLE_SIZE = { min: 4, usual: 7, max: 8 } as const

/** How many rounds one code holds. */
export const DECK_ROUNDS = 12
/** With the app's address, a QR code of about 120 modules, which a camera reads off a phone. */
export const MAX_CODE_CHARACTERS = 1200

export const MINUTE_MS = 60_000
export const ROUND_MINUTES = { min: 1, max: 15, usual: [6, 7, 8], standard: 8 } as const
export const EXTRA_SECONDS = [30, 60, 120] as const
/** Added time stops here, so that the clock keeps its width. */
export const MAX_CLOCK_MS = 60 * MINUTE_MS
export const GUESS_MS = 60_000
export const CALL_AGAIN_MS = 60_000

export const RECENT_LOCATIONS = 5
export const LOG_EXCHANGES = 30
export const MAX_LINE_CHARACTERS = 200
/** One character can be any number of bytes, and a line must fit in a guest's frame. */
export const MAX_LINE_BYTES = 3600
