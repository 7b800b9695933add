import type { RoleId } from '../rules/ids'

interface RoleWords {
  readonly name: string
  readonly power: string
  /** Comes before the name of its mark. */
  readonly mark?: string
}

export const ROLE_WORDS: Readonly<Record<RoleId, RoleWords>> = {
  beast: {
    name: 'Beast',
    power: 'You take a third less damage than the others. Someone may be hunting you.',
  },
  beastHunter: {
    name: 'Beast Hunter',
    power: 'You know who the Beast is. Be alive when it dies, and gain 3 points.',
    mark: 'Hunt',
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
  villager: {
    name: 'Villager',
    power: 'You have no power at all. Be the last one standing, and gain 2 points more.',
  },
  troll: {
    name: 'Troll',
    power:
      'Eight seconds after you are hurt, that wound heals. Be hurt again before then, and it never does.',
  },
  siblings: {
    name: 'Siblings',
    power:
      'You and your sibling take a third less damage, but each feels the other’s too. You can win together.',
    mark: 'Your sibling is',
  },
  bodyguard: {
    name: 'Bodyguard',
    power:
      'Keep your ward alive. You gain 4 points if they are among the last three, or the last two when fewer than six play.',
    mark: 'Guard',
  },
  executioner: {
    name: 'Executioner',
    power:
      'Be alive when your target dies, and gain 2 points. A buzz then brings a new target, whose number is on your Power button, very small.',
    mark: 'Your target is',
  },
  survivor: {
    name: 'Survivor',
    power: 'You gain a point for every 30 seconds that you stay alive. Keep out of trouble.',
  },
  masochist: {
    name: 'Masochist',
    power:
      'You gain a point for every 15 seconds alive with under half your health. Get hurt, but not too much.',
  },
  vulture: {
    name: 'Vulture',
    power:
      'You gain 2 points for each death that comes within 5 seconds of the one before. You must be alive to see it.',
  },
}

const NO_ROLE: RoleWords = {
  name: 'No role',
  power: 'The deck ran out, so you have no power this round.',
}

export function roleWords(id: RoleId | null): RoleWords {
  return id === null ? NO_ROLE : ROLE_WORDS[id]
}
