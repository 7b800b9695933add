<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { SeatId } from '../../../../engine/player'
import { useBorrowedLanguage } from '../../../../language/choice'
import { useLarge } from '../../../../ui/large'
import type { CircleView } from '../../rules/shapes'
import { awaitedPlayers, mayGuess } from '../../rules/state'
import CirclesTable from '../circles/CirclesTable.vue'
import { circleAt, circlesOf, passedSeats, type Play, type SpyfallMatch } from '../play'
import { useHolder } from './holder'
import PassCover from './PassCover.vue'
import PrivateTurn from './PrivateTurn.vue'
import SharedActions from './SharedActions.vue'
import SharedPrompt from './SharedPrompt.vue'
import SharedTable from './SharedTable.vue'

const { play } = defineProps<{ play: Play }>()
const { match, view } = play

const holder = useHolder()
/** Who asked for the device, or was picked to go before their turn. */
const invited = ref<SeatId | null>(null)

const seats = computed(() => passedSeats(play))
const circleOf = (seat: SeatId): CircleView => circlesOf(view)[circleAt(view, seat)] ?? view

/** The device must come to this player, for their card, their code, their vote or their guess. */
function isDue(seat: SeatId): boolean {
  const circle = circleOf(seat)
  if (circle.phase.is === 'reveal' && view.deck) return view.deck.waiting.includes(seat)
  if (circle.phase.is === 'vote' && view.options.showOfHands) return false
  if (circle.phase.is === 'guess' && view.options.inTheDark) {
    // A spy in the dark would not know to ask for it.
    const own = matchOf(seat)?.view.value
    return own?.card?.spy === true && own.guess === null && mayGuess(circle, seat)
  }
  return awaitedPlayers(circle).includes(seat)
}
const queue = computed(() => seats.value.filter(isDue))
const next = computed(() => seats.value.find((seat) => seat === invited.value) ?? queue.value[0])
const circles = computed(() => [...new Set(seats.value.map((seat) => circleAt(view, seat)))])

function matchOf(seat: SeatId | null): SpyfallMatch | undefined {
  return [match, ...match.localSeats.value].find((each) => seat !== null && each.seat === seat)
}
const held = computed(() => matchOf(holder.value))

function putDown(): void {
  holder.value = null
  invited.value = null
}

// What the holder took the device for is over: the phase has changed, or their part in it is done.
watch(
  () => circlesOf(view).map(({ phase, votes }) => `${phase.is} ${votes}`),
  (now, before) => {
    const at = circleAt(view, holder.value ?? invited.value ?? '')
    if (now[at] !== before[at]) putDown()
  },
  { flush: 'sync' },
)
watch(queue, (now, before) => {
  const seat = holder.value ?? invited.value
  if (seat !== null && before.includes(seat) && !now.includes(seat)) putDown()
})

/** Whoever has the device, or is about to be given it. */
const reader = computed(() => {
  const seat = holder.value ?? next.value
  return seat === undefined ? undefined : match.player(seat)
})
useLarge(() => reader.value?.large ?? false)
useBorrowedLanguage(() => reader.value?.language)
</script>

<template>
  <PrivateTurn v-if="held" :key="held.seat ?? ''" :match="held" @done="putDown" />
  <PassCover
    v-else-if="next"
    :key="next"
    :match
    :seat="next"
    :queue
    @take="holder = next"
    @invite="invited = $event"
  />
  <CirclesTable
    v-else-if="circles.length > 1 || (view.circles.length > 0 && !match.seat)"
    v-slot="circle"
    :play
  >
    <SharedPrompt :play="circle.play" :match-of />
    <SharedActions :play="circle.play" :seats :match-of @invite="invited = $event" />
  </CirclesTable>
  <SharedTable
    v-else
    :key="circles[0]"
    :match
    :at="circles[0]"
    :seats
    :match-of
    @invite="invited = $event"
  />
</template>
