<script setup lang="ts">
import { computed } from 'vue'
import type { SeatId } from '../../../../engine/player'
import PlayerToken from '../../../../ui/PlayerToken.vue'
import { awaitedPlayers, turnHolder } from '../../rules/state'
import type { Play } from '../play'

const LONG_NAME_CHARACTERS = 10

const { play, seat } = defineProps<{ play: Play; seat: SeatId }>()
const { view } = play

const player = computed(() => play.match.player(seat))
const status = computed(() => {
  const { phase } = view
  if (!view.round.players.includes(seat)) return 'Left'
  if (phase.is === 'reveal' && !awaitedPlayers(view).includes(seat)) return '✓ Ready'
  if (phase.is === 'vote' && !awaitedPlayers(view).includes(seat)) return '✓ Voted'
  return player.value.presence === 'dropped' ? 'Away' : ''
})
const holdsTurn = computed(
  () => view.phase.is === 'questions' && view.turn !== null && turnHolder(view.turn) === seat,
)
</script>

<template>
  <li :class="{ done: status.startsWith('✓') }" :aria-current="holdsTurn">
    <span class="head">
      <PlayerToken :number="player.number" />
      <span v-if="status" class="status">{{ status }}</span>
    </span>
    <span class="name" :class="{ long: player.name.length > LONG_NAME_CHARACTERS }">{{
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
  width: 24cqw;
  height: min(23.5cqh, 16cqw + 1rem);
  padding: 0 0.25em;
  contain: strict;
  border: 2px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);
  font-size: max(0.75rem, min(3.1cqw, 5.4cqh));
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
.status {
  font-size: 0.85em;
}
.name {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.long {
  font-size: max(0.75rem, 0.82em);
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
