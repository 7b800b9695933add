import { roleOf } from '../roles/list'
import { classic } from './classic'
import type { Mode } from './mode'
import { oneSideLeft, type SideOf } from './sides'

const sideOf: SideOf = ({ team, seat, role }) => team ?? (roleOf(role).pair && role ? role : seat)

export const roles: Mode = {
  ...classic,
  dealsRoles: true,
  decided: (round) => oneSideLeft(round, sideOf),
}
