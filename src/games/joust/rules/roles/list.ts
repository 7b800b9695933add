import type { RoleId } from '../ids'
import { angel } from './angel'
import { beast } from './beast'
import { beastHunter } from './beastHunter'
import { berserker } from './berserker'
import { bodyguard } from './bodyguard'
import { executioner } from './executioner'
import { ironclad } from './ironclad'
import { masochist } from './masochist'
import { ninja } from './ninja'
import type { Role } from './role'
import { siblings } from './siblings'
import { survivor } from './survivor'
import { troll } from './troll'
import { vampire } from './vampire'
import { villager } from './villager'
import { vulture } from './vulture'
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
  villager,
  troll,
  siblings,
  bodyguard,
  executioner,
  survivor,
  masochist,
  vulture,
}

const NO_ROLE: Role = {}

export function roleOf(id: RoleId | null): Role {
  return id === null ? NO_ROLE : ROLES[id]
}
