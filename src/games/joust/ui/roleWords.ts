import type { IdWith } from '../../../language/ids'
import { t } from '../../../language/t'
import type { RoleId } from '../rules/ids'

export function roleName(id: RoleId | null): string {
  return t(`joust-role-${id ?? 'none'}`)
}

export function rolePower(id: RoleId | null): string {
  return t(`joust-power-${id ?? 'none'}`)
}

/** What a role's card says of its mark. */
export const MARKS: Partial<Record<RoleId, IdWith<{ name: string }>>> = {
  beastHunter: 'joust-hunt',
  siblings: 'joust-sibling',
  bodyguard: 'joust-guard',
  executioner: 'joust-target',
}

/** Why a role that `needs` another, or is a `pair` from `count` players, is not dealt. */
export const CONDITIONS: Partial<Record<RoleId, IdWith<{ count: number }>>> = {
  beastHunter: 'joust-deck-hunter',
  siblings: 'joust-deck-siblings',
}
