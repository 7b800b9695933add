import type { RoomClient } from '../../client/roomClient'
import type { Farewell } from '../../engine/commands'
import type { View } from '../../engine/roomView'
import type { Undo } from '../../net/link'
import { forgetSeat, occupy, saveSeat, setTabSeat, type Seat } from './seats'

/** After these the token opens nothing. After the others the room may still hold the seat. */
const FINAL: readonly Farewell[] = ['left', 'removed', 'closed', 'handed-over', 'wrong-room']

/** Puts away a seat that the room has refused or taken back. */
export function giveUpSeat(seat: Seat, reason: Farewell): void {
  setTabSeat(null)
  if (FINAL.includes(reason)) void forgetSeat(seat)
}

/** Keeps the stored seat true to the room, for as long as this tab is in it. */
export function keepSeat(client: RoomClient, first: Seat): Undo {
  let seat = first
  const vacate = occupy(seat)

  function store(view: View): void {
    seat = { ...seat, code: view.room.code, shownName: nameIn(view) ?? seat.shownName }
    seat.heldAt = Date.now()
    setTabSeat(seat)
    void saveSeat(seat)
  }

  let seen = client.view?.room
  if (client.view) store(client.view)
  const undos = [
    vacate,
    client.onView(() => {
      const { view } = client
      if (!view || view.room === seen) return
      seen = view.room
      const renamed = (nameIn(view) ?? seat.shownName) !== seat.shownName
      if (renamed || view.room.code !== seat.code) store(view)
    }),
    client.onState(() => {
      const { state } = client
      if (state.is !== 'ended') return
      vacate()
      giveUpSeat(seat, state.reason)
      // The void token stays in the tab, so that the next try at joining is told why it fails.
      if (state.reason === 'removed') setTabSeat({ ...seat, heldAt: null })
    }),
  ]

  return () => {
    for (const undo of undos) undo()
    // The player left while cut off, so no farewell came.
    if (client.state.is !== 'ended') giveUpSeat(seat, 'left')
  }
}

function nameIn({ me, room }: View): string | undefined {
  return [...room.players, ...room.spectators].find(({ id }) => id === me.id)?.name
}
