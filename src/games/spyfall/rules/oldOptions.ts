import { isFields } from '../../../engine/patch'

/** Turns the switch for two spies, in stored options, into a number. The result is unchecked. */
export function withSpyCount(stored: unknown): unknown {
  if (!isFields(stored) || !('twoSpies' in stored)) return stored
  const { twoSpies, ...rest } = stored
  return { ...rest, spies: twoSpies === true ? 2 : 1 }
}
