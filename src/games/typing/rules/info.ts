import { MAX_PLAYERS } from '../../../engine/limits'

/** Shared by the rules and the manifest, so it loads with the first screen. */
export const INFO = { id: 'typing', version: 5, players: { min: 1, max: MAX_PLAYERS } } as const
