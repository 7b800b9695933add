import { angel } from './angel'
import { beast } from './beast'
import { beastHunter } from './beastHunter'
import { berserker } from './berserker'
import { ironclad } from './ironclad'
import { ninja } from './ninja'
import type { Role } from './role'
import { vampire } from './vampire'
import { zombie } from './zombie'

const ROLES = { beast, beastHunter, angel, ironclad, berserker, ninja, vampire, zombie }

export type RoleId = keyof typeof ROLES

// Object.keys forgets the type of the keys.
export const ROLE_IDS = Object.keys(ROLES) as readonly RoleId[]

const NO_ROLE: Role = {}

export function roleOf(id: RoleId | null): Role {
  return id === null ? NO_ROLE : ROLES[id]
}
