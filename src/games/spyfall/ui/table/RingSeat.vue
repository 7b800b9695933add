<script setup lang="ts">
import { computed } from 'vue'
import type { SeatId } from '../../../../engine/player'
import { lettersAcross } from '../../../../ui/format'
import PlayerToken from '../../../../ui/PlayerToken.vue'
import { turnHolder } from '../../rules/state'
import type { Play } from '../play'
import { seatStatus } from '../words'

const { play, seat } = defineProps<{ play: Play; seat: SeatId; crowded: boolean }>()
const { view } = play

const player = computed(() => play.match.player(seat))
const standing = computed(() => seatStatus(view, player.value))
// Each is compared by value, so that a seat is redrawn only when its own words change.
const status = computed(() => standing.value.status)
const done = computed(() => standing.value.done)
const holdsTurn = computed(
  () => view.phase.is === 'questions' && view.turn !== null && turnHolder(view.turn) === seat,
)
</script>

<template>
  <li :class="{ done, crowded: crowded && done }" :aria-current="holdsTurn">
    <span class="head">
      <PlayerToken :number="player.number" />
      <span v-if="status" class="status">{{ status }}</span>
    </span>
    <span class="name" dir="auto" :style="{ '--letters': lettersAcross(player.name) }">{{
      player.name
    }}</span>
  </li>
</template>

<style scoped>
li {
  position: absolute;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.15em;
  width: calc(96cqw / var(--across));
  height: min(94cqh / var(--across), 16cqw + 1rem);
  padding: 0 0.25em;
  contain: strict;
  border: 2px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);
  font-size: max(0.75rem, min(3.1cqw, 5.4cqh, min(16cqw, 21.6cqh) / var(--across)));
  font-weight: 600;
  line-height: 1.05;
  text-align: center;
  translate: -50% -50%;
}
.head {
  display: flex;
  align-items: center;
  gap: 0.3em;
  white-space: nowrap;
}
/* A crowded ring has no room for words beside the number. */
.crowded .status {
  width: 1em;
  overflow: hidden;
}
.status {
  font-size: 0.85em;
}
.name {
  display: -webkit-box;
  font-size: clamp(0.75rem, (96cqw / var(--across) - 1em) / var(--letters) / 0.66, 1em);
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.done {
  border-color: var(--good);
}
[aria-current='true'] {
  border-color: var(--brass);
  background: var(--brass);
  box-shadow: inset 0 0 0 2px var(--on-brass);
  color: var(--on-brass);
}
</style>
