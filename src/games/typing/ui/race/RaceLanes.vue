<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import { ordinal } from '../../../../ui/format'
import PlayerToken from '../../../../ui/PlayerToken.vue'
import { useTicker } from '../../../../ui/useTicker'
import { runTime, type TypingMatch } from '../match'
import { laneRows, laneText } from './lanes'

const { match } = defineProps<{ match: TypingMatch }>()

const SPEED_EVERY_MS = 1000
const elapsedMs = useTicker(() => runTime(match) ?? 0, SPEED_EVERY_MS)
const rows = computed(() =>
  laneRows(match).map((row) => ({ ...row, ...laneText(row, match.view.value, elapsedMs.value) })),
)
const over = computed(() => match.view.value.phase === 'over')
const placed = computed(() => over.value || rows.value.some(({ lane }) => lane.progress > 0))
</script>

<template>
  <!-- It takes the focus, so that a keyboard can scroll a long list. -->
  <TransitionGroup tag="ol" class="lanes" :aria-label="t('typing-lanes')" tabindex="0">
    <li
      v-for="{ player, lane, share, figure, status, speed } in rows"
      :key="player.id"
      :class="{ winner: over && lane.place === 1, mine: player.id === match.seat }"
      :style="{ '--share': share, '--colour': `var(--player-${player.number})` }"
      data-testid="lane"
    >
      <span class="place display">{{ placed && lane.place ? ordinal(lane.place) : '' }}</span>
      <span class="who">
        <bdi class="name">{{ player.name }}</bdi>
        <span class="note tabular" :class="{ speed: !status }">{{ status ?? speed }}</span>
        <span class="figure display tabular">{{ figure }}</span>
      </span>
      <span class="track" :class="{ finish: match.view.value.goal !== null }" aria-hidden="true">
        <span class="trail" />
        <span class="runner"><PlayerToken class="token" :number="player.number" /></span>
      </span>
    </li>
  </TransitionGroup>
</template>

<style scoped>
.lanes {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.25em 0.8em;
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  --token: 1.3em;
  display: grid;
  grid-template-columns: 2.5em minmax(0, 1fr);
  align-content: center;
  align-items: center;
  column-gap: 0.3em;
  padding: 0.2em 0.6em 0.3em;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);
  line-height: 1.25;
}
.v-move {
  transition: transform var(--motion-long);
}
.mine {
  border-color: var(--accent-text);
}
.winner {
  border-color: var(--brass);
  box-shadow: inset 0 0 0 2px var(--brass);
}
.place {
  grid-row: span 2;
  white-space: nowrap;
}
.who {
  container: lane / inline-size;
  display: flex;
  align-items: baseline;
  gap: 0.5em;
  text-align: start;
  white-space: nowrap;
}
.name {
  flex: 1;
  overflow: hidden;
  font-weight: 600;
  text-overflow: ellipsis;
}
.note {
  color: var(--text-muted);
  font-size: max(0.7em, 0.7rem);
  white-space: normal;
}
/* A narrow lane gives its room to the name. */
@container lane (max-width: 17em) {
  .speed {
    display: none;
  }
}
.track {
  position: relative;
  height: var(--token);
  background: linear-gradient(var(--line), var(--line)) center / 100% 2px no-repeat;
}
.finish::before {
  content: '';
  position: absolute;
  inset-block: 0;
  inset-inline-end: 0;
  width: calc(var(--token) / 2);
  background: repeating-conic-gradient(var(--text-muted) 0 25%, transparent 0 50%) 0 0 / 100% 50%;
}
.trail,
.runner {
  position: absolute;
  inset-block: 0;
  inset-inline: 0 var(--token);
  transition: transform var(--motion-long) ease-out;
}
.trail {
  inset-block: 32%;
  inset-inline-end: calc(var(--token) / 2);
  background: var(--colour);
  transform: scaleX(var(--share));
  transform-origin: calc(50% - 50% * var(--flow));
}
.runner {
  display: flex;
  transform: translateX(calc(var(--share) * 100% * var(--flow)));
}
.runner .token {
  width: calc(var(--token) / 0.7);
  height: calc(var(--token) / 0.7);
  font-size: 0.7em;
}
</style>
