<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../language/t'
import PlayerToken from '../../../ui/PlayerToken.vue'
import type { Tally } from '../rules/shapes'
import { majorityOf } from '../rules/vote'
import type { Play } from './play'

const ONE_COLUMN_ROWS = 4

const { play, tally } = defineProps<{ play: Play; tally: Tally }>()

const voters = computed(() => Object.keys(tally.counts).length)
const rows = computed(() =>
  Object.entries(tally.counts)
    .filter(([, votes]) => votes > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([seat, votes]) => ({ player: play.match.player(seat), votes })),
)
const note = computed(() => {
  if (rows.value.length === 0) return t('spyfall-no-votes')
  const majority = t('spyfall-majority', { count: majorityOf(voters.value), players: voters.value })
  return rows.value.length < voters.value ? `${t('spyfall-rest-none')} ${majority}` : majority
})
</script>

<template>
  <div v-if="voters > 0" class="tally" data-testid="tally">
    <ul :aria-label="t('spyfall-votes')" :class="{ many: rows.length > ONE_COLUMN_ROWS }">
      <li v-for="{ player, votes } in rows" :key="player.id">
        <PlayerToken :number="player.number" />
        <span class="name"
          ><bdi>{{ player.name }}</bdi></span
        >
        <span class="bar" :class="{ accused: player.id === tally.accused }" aria-hidden="true">
          <i v-for="vote in votes" :key="vote" :style="{ '--nth': vote, '--of': voters }" />
        </span>
        <b class="tabular">{{ votes }}</b>
      </li>
    </ul>
    <p class="muted">{{ note }}</p>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: auto fit-content(45%) 1fr auto;
  align-items: center;
  gap: 0.25em 0.5em;
  margin: 0;
  padding: 0;
}
.many {
  grid-template-columns: repeat(2, auto minmax(0, 3fr) minmax(0, 1fr) auto);
  font-size: max(0.75rem, 0.7em);
}
li {
  display: contents;
}
.name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
:root[data-large] .name {
  white-space: normal;
  overflow-wrap: anywhere;
}
:root[data-large] ul:not(.many) {
  grid-template-columns: auto auto minmax(1em, 1fr) auto;
}
.bar {
  display: flex;
  height: 0.9em;
  overflow: hidden;
  border-radius: var(--radius-s);
  background: var(--line);
  color: var(--brass);
}
.accused {
  color: var(--accent-text);
}
i {
  width: calc(100% / var(--of));
  min-width: 6px;
  border-inline-end: 2px solid var(--line);
  background: currentColor;
  transform-origin: calc(50% - 50% * var(--flow));
}
p {
  margin: 0.4em 0 0;
  font-size: 0.85em;
}
@media (prefers-reduced-motion: no-preference) {
  i {
    animation: land 160ms calc(var(--nth) * 160ms) backwards;
  }
}
@keyframes land {
  from {
    scale: 0 1;
  }
}
</style>
