import { t } from '../../language/t'

/** Latin, Arabic, Chinese and Japanese. */
const COMMA = /\s*[,،，、]\s*/

/**
 * The next name that nobody has, in this screen's language. From then on it is a name like any other.
 * Past the list, the room numbers a name that is taken.
 */
export function botName(taken: readonly string[]): string {
  const names = t('lobby-bot-names').split(COMMA)
  return names.find((name) => !taken.includes(name)) ?? t('people-note-bot')
}
