import { feat, type Feats, type Figure } from '../../../engine/feats'
import { counts } from './keptRun'
import { isOver, type Race } from './race'
import { rates } from './statistics'

export const AWARDS = { fastest: ({ best }: Figure): number[] | null => (best > 0 ? [best] : null) }

/** Words a minute, to a tenth, in each run that reached its end. */
export function featsOf(race: Race): Feats {
  if (!isOver(race) || race.course.mode === 'memory') return {}
  const speeds = Object.entries(race.racers).flatMap(([seat, { board, course }]) => {
    if (course?.easier || !board.end || !counts(board.end)) return []
    return [[seat, Math.round(rates(board.tally, board.end.at).wordsPerMinute * 10) / 10] as const]
  })
  return feat('fastest', speeds)
}
