import { saveFile } from '../../../../device/share'
import { csvFile } from '../../../../engine/csv'
import { dayOf } from '../../../../ui/format'
import { isEnglish } from '../../rules/settings'
import type { TypingMatch } from '../match'

/** A row for each player and a column for each word, which holds what they typed for it. */
export function saveAttempts(match: TypingMatch): void {
  const { attempts, lanes, variant } = match.view.value
  if (!attempts) return
  const table = (words: readonly string[], seats: string[]): (string | number)[][] => [
    ['Name', 'Right', ...words],
    ...seats.map((seat) => [
      match.player(seat).name,
      lanes[seat]?.words ?? 0,
      ...words.map((_, index) => attempts.bySeat[seat]?.[index] ?? ''),
    ]),
  ]
  // Those who had short words follow the rest, under a heading of their own.
  const usual = Object.keys(attempts.bySeat).filter((seat) => !(seat in attempts.eased))
  const [short] = Object.values(attempts.eased)
  const text = csvFile([
    ...table(attempts.words, usual),
    ...(short ? table(short, Object.keys(attempts.eased)) : []),
  ])
  const language = isEnglish(variant) ? '' : `${variant.language}-`
  saveFile(`parlour-spelling-${language}${dayOf(new Date())}.csv`, text, 'text/csv')
}
