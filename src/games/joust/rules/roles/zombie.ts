import { FULL_HEALTH } from '../tuning'
import type { Role } from './role'

export const zombie: Role = { respawn: { times: 1, damage: FULL_HEALTH / 2 } }
