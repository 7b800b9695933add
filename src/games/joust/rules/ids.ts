// Apart from the modes and roles themselves, so that the state and the settings can name them.

export const MODE_IDS = ['death-count', 'classic', 'roles'] as const
export type ModeId = (typeof MODE_IDS)[number]

export const ROLE_IDS = [
  'beast',
  'beastHunter',
  'angel',
  'ironclad',
  'berserker',
  'ninja',
  'vampire',
  'zombie',
] as const
export type RoleId = (typeof ROLE_IDS)[number]
