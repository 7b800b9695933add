import type { Role } from './role'

const TOUGHNESS = 1.5

export const beast: Role = { unique: true, needsHealth: true, toughness: () => TOUGHNESS }
