import { watch, type Ref } from 'vue'
import type { RoomView } from '../../engine/roomView'
import { steeredBy } from '../../session/match'
import { announce } from '../../ui/announce'
import { listNames } from '../../ui/format'
import { toast } from '../../ui/toast'
import { isMoving, isPaused, seatedPlayers } from './roomFacts'

/** What a change of the room means to someone who cannot see it. A game announces its own. */
function describeChange(before: RoomView, after: RoomView): string | null {
  if (after.ledger.finale) return null
  if ((before.match || before.ledger.finale) && !after.match) return 'Back in the lobby.'
  if (isMoving(after) || isMoving(before)) return null
  if (isPaused(after) !== isPaused(before)) return isPaused(after) ? 'Paused.' : 'Playing on.'
  if (after.remote !== before.remote) return `The remote is with ${steeredBy(after)}.`
  if (after.match) return null
  const known = new Set(before.players.map((player) => player.id))
  const arrivals = seatedPlayers(after).filter((player) => !known.has(player.id))
  return arrivals.length > 0 ? `${listNames(arrivals.map(({ name }) => name))} joined.` : null
}

export function useRoomAnnouncements(room: Readonly<Ref<RoomView>>): void {
  watch(room, (after, before) => {
    const change = describeChange(before, after)
    if (change) announce(change)
    const refused = after.door?.turnedAway
    if (refused && before.door && refused.count !== before.door.turnedAway?.count) {
      toast(`${refused.name} was turned away, because the room is locked. Unlock it under People.`)
    }
  })
}
