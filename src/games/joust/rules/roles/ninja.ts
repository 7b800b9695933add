import type { Role } from './role'

export const ninja: Role = { limitFactor: 2, fragile: true }
