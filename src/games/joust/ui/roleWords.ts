import type { RoleId } from '../rules/ids'

interface RoleWords {
  readonly name: string
  readonly power: string
  /** Shown while the power lasts. */
  readonly active?: string
  /** Takes its place once the power's task is done. */
  readonly fulfilled?: string
  /** The button that sets the power off. */
  readonly tap?: string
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
    active: 'Saved! Nothing can hurt you',
  },
  ironclad: {
    name: 'Ironclad',
    power: 'Once a round, tap your armour to take half damage for 5 seconds.',
    active: 'Armour up',
    tap: 'Raise armour',
  },
  berserker: {
    name: 'Berserker',
    power: 'Each time you stop taking damage, you are three times as tough for 3 seconds.',
    active: 'Rage! Three times as tough',
  },
  ninja: {
    name: 'Ninja',
    power: 'You may move twice as fast as the others. Go over that, and you die at once.',
  },
  vampire: {
    name: 'Vampire',
    power:
      'Every 30 seconds comes a 5-second bloodlust. If someone dies meanwhile you gain 3 points. If nobody does, you die.',
    active: 'Bloodlust! Someone must die',
    fulfilled: 'Fed: 3 points',
  },
  zombie: {
    name: 'Zombie',
    power: 'Five seconds after your first death you rise again, with half your health.',
  },
}
