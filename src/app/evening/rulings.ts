import { watch } from 'vue'
import type { Ruling, Weight } from '../../engine/eveningShapes'
import type { RoomView } from '../../engine/roomView'
import { findManifest } from '../../games/manifests'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import { toast } from '../../ui/toast'

/** How the messages name each weight. */
export const WEIGHT_NAMES = { 0: 'none', 1: 'once', 2: 'double' } as const

/** "2. Joust", or with a weight "2. Joust (double)". */
export function matchName(game: string | null, index: number, weight: Weight = 1): string {
  return t('evening-match', {
    number: index + 1,
    game: findManifest(game)?.title ?? t('evening-unknown-game'),
    weight: WEIGHT_NAMES[weight],
  })
}

export function describeRuling(ruling: Ruling, { players, ledger }: RoomView): string {
  if (ruling.is === 'reset') return t('evening-was-reset')
  if (ruling.is === 'point') {
    const name = players.find(({ id }) => id === ruling.seat)?.name ?? t('someone')
    return t(ruling.points > 0 ? 'evening-point-given' : 'evening-point-taken', { name })
  }
  const index = ledger.matches.findIndex(({ id }) => id === ruling.match)
  const game = findManifest(ledger.matches[index]?.game)?.title
  const weight = WEIGHT_NAMES[ruling.weight]
  return game
    ? t('evening-weighed', { number: index + 1, game, weight })
    : t('evening-weighed-unknown', { weight })
}

/** Tells those who do not steer of each change by hand, on whatever screen they are. */
export function useRulingToasts({ room, me }: RoomHandle): void {
  watch(room, (after, before) => {
    const [now, was] = [after.ledger.rulings.at(-1), before.ledger.rulings.at(-1)]
    if (now?.id === was?.id || before.ledger.finale || me.value.steers) return
    if (now && now.id > (was?.id ?? 0)) toast(describeRuling(now, after), { brief: true })
    else if (was)
      toast(t('evening-undone', { change: describeRuling(was, before) }), { brief: true })
  })
}
