import type { Options } from '../../rules/settings'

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
  SHOW_OF_HANDS,
] as const

export function rulesInForce(options: Options): (typeof HOUSE_RULES)[number][] {
  return HOUSE_RULES.filter(({ key }) => options[key])
}
