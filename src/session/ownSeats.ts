import { watch } from 'vue'
import { carryRiders } from '../client/riders'
import type { RoomClient } from '../client/roomClient'
import { findManifest } from '../games/manifests'
import { followRoom, type RoomHandle } from './handle'

/** Plays this device's bots, and lists its seats with no phone, for as long as each is played here. */
export function runOwnSeats(client: RoomClient, { localSeats }: RoomHandle): void {
  carryRiders(client, async (rider, id) => {
    const seat = await followRoom(rider)
    if (rider.state.is === 'ended') return
    const isBot = seat.room.value.players.some((one) => one.id === id && one.kind === 'bot')
    if (!isBot) localSeats.value = [...localSeats.value, seat]
    const stop = watch(
      seat.match,
      (match, _before, onCleanup) => {
        if (!isBot || !match) return
        const playing = findManifest(seat.room.value.game)
          ?.bots()
          .then((bots) => bots.play(match))
        onCleanup(() => void playing?.then((stopBot) => stopBot()))
      },
      { immediate: true },
    )
    rider.on('state', ({ is }) => {
      if (is !== 'ended') return
      stop()
      localSeats.value = localSeats.value.filter((other) => other !== seat)
    })
  })
}
