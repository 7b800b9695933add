<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { t } from '../../../../language/t'
import { POINTS_TO_WIN, type Standing } from '../../rules/modes/domination'
import type { PlayView } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import { teamColour } from '../sides'
import CardGrid from '../table/CardGrid.vue'
import TeamChip from '../TeamChip.vue'
import { teamLabel } from '../words'
import BasePatches from './BasePatches.vue'

defineProps<{ match: JoustMatch; view: PlayView; scene: Standing }>()
</script>

<template>
  <ul class="lanes display" :aria-label="t('joust-points')">
    <li v-for="{ team, points } in scene.points" :key="team" data-testid="lane">
      <span>{{ teamLabel(team) }}</span>
      <span class="lane">
        <span
          :style="{ background: teamColour(team), transform: `scaleX(${points / POINTS_TO_WIN})` }"
        />
      </span>
      <span class="tabular">{{ t('joust-points-of', { points, goal: POINTS_TO_WIN }) }}</span>
    </li>
  </ul>
  <ul class="bases" :aria-label="t('joust-bases')">
    <li v-for="(isLive, base) in view.bases" :key="base" data-testid="base">
      <Flag aria-hidden="true" />
      {{ t(base === view.base ? 'joust-base-here' : 'joust-base', { number: base + 1 }) }}
      <strong v-if="!isLive" class="cut-off">{{ t('joust-base-cut-off') }}</strong>
      <TeamChip v-else-if="typeof scene.holders[base] === 'number'" :team="scene.holders[base]" />
      <span v-else class="muted">{{ t('joust-base-free') }}</span>
    </li>
  </ul>
  <div class="ground" :class="{ 'is-base': view.base !== null }">
    <BasePatches
      v-if="view.base !== null"
      class="patches"
      :match
      :teams="scene.points.map(({ team }) => team)"
      :holder="scene.holders[view.base] ?? null"
    />
    <CardGrid class="cards" :match :cards="view.cards" />
  </div>
</template>

<style scoped>
ul {
  padding: 0;
  font-size: max(var(--text-s), 3.2cqmin);
  line-height: 1.2;
  list-style: none;
}

.lanes {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 0.2em 0.6em;
}

.lanes li {
  display: contents;
}

.lane {
  display: grid;
  height: 0.9em;
  overflow: hidden;
  border-radius: 0.45em;
  background: var(--ink);
  box-shadow: 0 0 0 1px var(--line-strong);
}

.lane span {
  transform-origin: calc(50% - 50% * var(--flow));
  transition: transform var(--motion-long) var(--ease);
}

.tabular {
  text-align: end;
}

.bases,
.bases li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.2em 1.2em;
}

.bases li {
  gap: 0.3em;
}

.bases svg {
  width: 1em;
  height: 1em;
}

.cut-off {
  color: var(--danger);
}

.ground {
  display: flex;
  flex: 1;
  gap: 2cqmin;
  min-height: 12rem;
}

.patches {
  flex: 1.2 1 14rem;
}

@container stage (max-width: 44rem) {
  .is-base .cards {
    display: none;
  }
}
</style>
