<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { SeatId } from '../../../../engine/player'
import { awaitedPlayers } from '../../rules/state'
import { passedSeats, type Play, type SpyfallMatch } from '../play'
import { useHolder } from './holder'
import PassCover from './PassCover.vue'
import PrivateTurn from './PrivateTurn.vue'
import SharedTable from './SharedTable.vue'

const { play } = defineProps<{ play: Play }>()
const { match, view } = play

const holder = useHolder()
/** Who asked for the device, or was picked to go before their turn. */
const invited = ref<SeatId | null>(null)

const seats = computed(() => passedSeats(play).filter((seat) => view.round.players.includes(seat)))
const queue = computed(() => awaitedPlayers(view).filter((seat) => seats.value.includes(seat)))
const next = computed(() => seats.value.find((seat) => seat === invited.value) ?? queue.value[0])

function matchOf(seat: SeatId | null): SpyfallMatch | undefined {
  return [match, ...match.localSeats.value].find((each) => seat !== null && each.seat === seat)
}
const held = computed(() => matchOf(holder.value))

function putDown(): void {
  holder.value = null
  invited.value = null
}

// What the holder took the device for is over: the phase has changed, or their part in it is done.
watch([() => view.phase.is, () => view.votes], putDown, { flush: 'sync' })
watch(queue, (now, before) => {
  const seat = holder.value ?? invited.value
  if (seat !== null && before.includes(seat) && !now.includes(seat)) putDown()
})
</script>

<template>
  <PrivateTurn v-if="held" :key="held.seat ?? ''" :match="held" @done="putDown" />
  <PassCover
    v-else-if="next"
    :key="next"
    :play
    :seat="next"
    :queue
    @take="holder = next"
    @invite="invited = $event"
  />
  <SharedTable v-else :play :seats :match-of @invite="invited = $event" />
</template>
