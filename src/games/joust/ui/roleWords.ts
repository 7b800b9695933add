import type { RoleId } from '../rules/ids'

interface RoleWords {
  readonly name: string
  readonly power: string
}

export const ROLE_WORDS: Readonly<Record<RoleId, RoleWords>> = {
  beast: {
    name: 'Beast',
    power: 'You take a third less damage than the others. Someone may be hunting you.',
  },
  beastHunter: {
    name: 'Beast Hunter',
    power: 'You know who the Beast is. Be alive when it dies, and gain 3 points.',
  },
  angel: {
    name: 'Angel',
    power: 'The first blow that would kill you leaves you 10 health, and safe for 3 seconds.',
  },
  ironclad: {
    name: 'Ironclad',
    power: 'Once a round, tap Power to take half damage for 5 seconds.',
  },
  berserker: {
    name: 'Berserker',
    power:
      'When you stop taking damage, you are three times as tough for 3 seconds. It cannot start again until those are over.',
  },
  ninja: {
    name: 'Ninja',
    power: 'You may move twice as fast as the others. Go over that, and you die at once.',
  },
  vampire: {
    name: 'Vampire',
    power:
      'Every 30 seconds comes a 5-second bloodlust, marked by a buzz and a small dot. If someone dies meanwhile you gain 3 points. If nobody does, you die.',
  },
  zombie: {
    name: 'Zombie',
    power: 'Five seconds after your first death you rise again, with half your health.',
  },
}

const NO_ROLE: RoleWords = {
  name: 'No role',
  power: 'The deck ran out, so you have no power this round.',
}
const BEAST_IN_ONE_SHOT = 'In one-shot a slip kills even you. Someone may be hunting you.'

export function roleWords(id: RoleId | null, oneShot: boolean): RoleWords {
  if (id === null) return NO_ROLE
  return oneShot && id === 'beast'
    ? { ...ROLE_WORDS[id], power: BEAST_IN_ONE_SHOT }
    : ROLE_WORDS[id]
}
