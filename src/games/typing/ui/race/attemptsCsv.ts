import { saveFile } from '../../../../device/share'
import { csvFile } from '../../../../engine/csv'
import { dayOf } from '../../../../ui/format'
import type { TypingMatch } from '../match'

/** A row for each player and a column for each word, which holds what they typed for it. */
export function saveAttempts(match: TypingMatch): void {
  const { attempts, lanes } = match.view.value
  if (!attempts) return
  const rows = Object.entries(attempts.bySeat).map(([seat, typed]) => [
    match.player(seat).name,
    lanes[seat]?.words ?? 0,
    ...attempts.words.map((_, index) => typed[index] ?? ''),
  ])
  const text = csvFile([['Name', 'Right', ...attempts.words], ...rows])
  saveFile(`parlour-spelling-${dayOf(new Date())}.csv`, text, 'text/csv')
}
