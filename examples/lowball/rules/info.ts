export const INFO = { id: 'lowball', version: 1, players: { min: 3, max: 12 } } as const
