import { watch } from 'vue'
import { tabSeat } from './seats'
import { useJoining } from './store'

/**
 * Leads a reloaded tab back to its seat. False if it held none. At the first trouble it moves to
 * the Join screen, which says what is wrong, offers pairing, and keeps trying.
 */
export async function resumeSeat(): Promise<boolean> {
  const seat = tabSeat()
  if (!seat || seat.heldAt === null) return false
  const joining = useJoining()
  const stop = watch(
    () => joining.problem,
    (problem) => problem && void joining.showScreen(seat.code),
    { flush: 'sync' },
  )
  await joining.byCode(seat)
  stop()
  return true
}
