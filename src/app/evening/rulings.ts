import { watch } from 'vue'
import type { Ruling, Weight } from '../../engine/eveningShapes'
import type { RoomView } from '../../engine/roomView'
import { findManifest } from '../../games/manifests'
import type { RoomHandle } from '../../session/handle'
import { toast } from '../../ui/toast'

const COUNTS: Record<Weight, string> = {
  0: 'does not count',
  1: 'counts once',
  2: 'counts double',
}

/** "2. Joust" */
export function matchName(game: string | null, index: number): string {
  return `${index + 1}. ${findManifest(game)?.title ?? 'A match'}`
}

export function describeRuling(ruling: Ruling, { players, ledger }: RoomView): string {
  if (ruling.is === 'reset') return 'The totals were reset.'
  if (ruling.is === 'point') {
    const name = players.find(({ id }) => id === ruling.seat)?.name ?? 'Someone'
    return ruling.points > 0 ? `${name} was given a point.` : `A point was taken from ${name}.`
  }
  const index = ledger.matches.findIndex(({ id }) => id === ruling.match)
  const game = findManifest(ledger.matches[index]?.game)?.title
  return `${game ? `Match ${index + 1}, ${game},` : 'A match'} ${COUNTS[ruling.weight]}.`
}

/** Tells those who do not steer of each change by hand, on whatever screen they are. */
export function useRulingToasts({ room, me }: RoomHandle): void {
  watch(room, (after, before) => {
    const [now, was] = [after.ledger.rulings.at(-1), before.ledger.rulings.at(-1)]
    if (now?.id === was?.id || before.ledger.finale || me.value.steers) return
    if (now && now.id > (was?.id ?? 0)) toast(describeRuling(now, after), { brief: true })
    else if (was) toast(`Undone: ${describeRuling(was, before)}`, { brief: true })
  })
}
