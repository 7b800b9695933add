import { isFields } from '../../../engine/patch'
import { ROLE_IDS } from './ids'

/** The roles that there were while a setup listed those in its deck. */
const FIRST_ROLES = ROLE_IDS.slice(0, ROLE_IDS.indexOf('zombie') + 1)

/** Turns a stored setup's list of roles into those that it left out. The result is unchecked. */
export function withRolesLeftOut(stored: unknown): unknown {
  if (!isFields(stored) || !Array.isArray(stored.roles)) return stored
  const { roles, ...rest } = stored
  return { ...rest, rolesLeftOut: FIRST_ROLES.filter((id) => !roles.includes(id)) }
}
