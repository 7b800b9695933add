import { watch, type Ref } from 'vue'
import type { RoomView } from '../../engine/roomView'
import { t } from '../../language/t'
import { steeredBy } from '../../session/match'
import { announce } from '../../ui/announce'
import { listNames, steerer } from '../../ui/format'
import { toast } from '../../ui/toast'
import { isMoving, isPaused, seatedPlayers } from './roomFacts'

/** What a change of the room means to someone who cannot see it. A game announces its own. */
function describeChange(before: RoomView, after: RoomView): string | null {
  if (after.ledger.finale) return null
  if ((before.match || before.ledger.finale) && !after.match) return t('room-said-lobby')
  if (isMoving(after) || isMoving(before)) return null
  if (isPaused(after) !== isPaused(before))
    return t(isPaused(after) ? 'room-paused' : 'room-said-playing')
  if (after.remote !== before.remote) return t('room-said-remote', steerer(steeredBy(after)))
  if (after.match) return null
  const known = new Set(before.players.map((player) => player.id))
  const arrivals = seatedPlayers(after).filter((player) => !known.has(player.id))
  if (arrivals.length === 0) return null
  const names = listNames(arrivals.map(({ name }) => name))
  return t('room-said-joined', { names, count: arrivals.length })
}

export function useRoomAnnouncements(room: Readonly<Ref<RoomView>>): void {
  watch(room, (after, before) => {
    const change = describeChange(before, after)
    if (change) announce(change)
    const refused = after.door?.turnedAway
    if (refused && before.door && refused.count !== before.door.turnedAway?.count) {
      const { name } = refused
      toast(t('people-turned-away', { who: name === null ? 'unnamed' : 'named', name: name ?? '' }))
    }
  })
}
