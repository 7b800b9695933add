import { t } from '../../../../language/t'
import { RIVAL_RULES, type Options } from '../../rules/settings'

export const HOUSE_RULES = [
  'wrongAccusationLoses',
  'earlyGuess',
  'lastChance',
  'inTheDark',
  'allSpies',
  'showOfHands',
] as const

/** Those that change what a card can be trusted for. */
const WARNED_OF = ['inTheDark', 'allSpies'] as const

export type HouseRule = (typeof HOUSE_RULES)[number]

export function ruleTitle(rule: HouseRule): string {
  return t(`spyfall-rule-${rule}`)
}

export function ruleHint(rule: HouseRule): string {
  return t(`spyfall-hint-${rule}`)
}

export function cardWarnings(options: Options): string[] {
  return WARNED_OF.filter((rule) => options[rule]).map((rule) => t(`spyfall-warning-${rule}`))
}

/** The rules in force that cannot stay on beside this one. */
export function rivalsOf(rule: HouseRule, options: Options): HouseRule[] {
  const isRival = (one: string): boolean => RIVAL_RULES.some((rival) => rival === one)
  return rulesInForce(options).filter((other) => other !== rule && isRival(rule) && isRival(other))
}

export function rulesInForce(options: Options): HouseRule[] {
  return HOUSE_RULES.filter((rule) => options[rule])
}
