import type { RoleId } from '../ids'
import { angel } from './angel'
import { beast } from './beast'
import { beastHunter } from './beastHunter'
import { berserker } from './berserker'
import { ironclad } from './ironclad'
import { ninja } from './ninja'
import type { Role } from './role'
import { vampire } from './vampire'
import { zombie } from './zombie'

const ROLES: Readonly<Record<RoleId, Role>> = {
  beast,
  beastHunter,
  angel,
  ironclad,
  berserker,
  ninja,
  vampire,
  zombie,
}

const NO_ROLE: Role = {}

export function roleOf(id: RoleId | null): Role {
  return id === null ? NO_ROLE : ROLES[id]
}
