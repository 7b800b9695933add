<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import type { PlayView } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import { sideOf, type Side } from '../sides'
import { byTeam } from './byTeam'
import CardGrid from './CardGrid.vue'

const { view } = defineProps<{ match: JoustMatch; view: PlayView; scene: unknown }>()

const sides = computed(() => {
  const all = new Map<Side, number>()
  for (const card of byTeam(view.cards)) {
    const side = card.out ? null : sideOf(card)
    if (side) all.set(side, (all.get(side) ?? 0) + 1)
  }
  return [...all]
})
</script>

<template>
  <ul v-if="sides.length > 0" class="sides display" :aria-label="t('joust-sides')">
    <li
      v-for="[{ label, colour }, size] in sides"
      :key="colour"
      :style="{ flexGrow: size, background: colour }"
      data-testid="side"
    >
      {{ label() }} {{ size }}
    </li>
  </ul>
  <CardGrid :match :cards="view.cards" />
</template>

<style scoped>
.sides {
  display: flex;
  flex-wrap: wrap;
  gap: 0.15em;
  padding: 0;
  color: var(--on-player);
  font-size: max(var(--text-s), 3.8cqmin);
  list-style: none;
}

li {
  flex-basis: 0;
  padding: 0.1em 0.5em;
  border-radius: 0.4em;
  box-shadow: inset 0 0 0 2px #00000040;
  text-align: center;
  white-space: nowrap;
}
</style>
