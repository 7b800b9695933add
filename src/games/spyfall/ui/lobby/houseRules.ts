import { RIVAL_RULES, type Options } from '../../rules/settings'

export const SHOW_OF_HANDS = {
  key: 'showOfHands',
  label: 'Show of hands',
  hint: 'To vote, everyone points on a count of three, and the host taps who got a majority. There is no bonus point.',
} as const

export const HOUSE_RULES = [
  {
    key: 'wrongAccusationLoses',
    label: 'Wrong accusation loses',
    hint: 'Vote out the wrong player, and the spy wins on the spot.',
  },
  {
    key: 'earlyGuess',
    label: 'Early guess',
    hint: 'A spy may stop the questions and guess.',
  },
  {
    key: 'lastChance',
    label: 'Last chance',
    hint: 'A spy who is caught can still win by naming the location.',
  },
  {
    key: 'inTheDark',
    label: 'In the dark',
    hint: 'The spy is not told. Their card shows another location, and they find out only at the guess.',
    warning: 'Your card may be the wrong one: a spy is not told.',
  },
  {
    key: 'allSpies',
    label: 'All spies',
    hint: 'About one round in 20, everyone is a spy, and nobody scores.',
    warning: 'Now and then, everyone is a spy.',
  },
  SHOW_OF_HANDS,
] as const

export type HouseRule = (typeof HOUSE_RULES)[number]

/** The rules in force that cannot stay on beside this one. */
export function rivalsOf({ key }: HouseRule, options: Options): HouseRule[] {
  const isRival = (one: string): boolean => RIVAL_RULES.some((rival) => rival === one)
  return rulesInForce(options).filter(
    (rule) => rule.key !== key && isRival(key) && isRival(rule.key),
  )
}

export function rulesInForce(options: Options): HouseRule[] {
  return HOUSE_RULES.filter(({ key }) => options[key])
}
