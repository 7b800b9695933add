// Apart from the modes and roles themselves, so that the state and the settings can name them.

/** The modes that a round can be played in. */
export const ROUND_MODE_IDS = [
  'death-count',
  'classic',
  'roles',
  'king',
  'domination',
  'werewolf',
  'traitors',
  'zombies',
  'swapper',
  'duels',
  'tournament',
] as const
export type RoundModeId = (typeof ROUND_MODE_IDS)[number]

/** What a host can choose. */
export const MODE_IDS = [...ROUND_MODE_IDS, 'shuffle'] as const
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
  'villager',
  'troll',
  'siblings',
  'bodyguard',
  'executioner',
  'survivor',
  'masochist',
  'vulture',
] as const
export type RoleId = (typeof ROLE_IDS)[number]

/** What a mode can make of a player. */
export const PART_IDS = ['king', 'human', 'wolf', 'zombie', 'loyal', 'traitor'] as const
export type PartId = (typeof PART_IDS)[number]
