<script setup lang="ts">
import { t } from '../../../../language/t'
import type { Place } from '../../rules/shapes'
import { sortedPlaces } from '../places'
import { PLAIN_ICON } from '../words'

defineProps<{ places: readonly Place[] }>()
</script>

<template>
  <section class="board" :aria-label="t('spyfall-places')" tabindex="0">
    <ul :style="{ '--count': places.length }" :class="{ few: places.length <= 24 }">
      <li v-for="{ at, place, name } in sortedPlaces(places)" :key="at">
        <span aria-hidden="true">{{ place.icon ?? PLAIN_ICON }}</span>
        <span
          ><bdi>{{ name }}</bdi></span
        >
      </li>
    </ul>
  </section>
</template>

<style scoped>
.board {
  container: board / size;
  overflow-y: auto;
  border-radius: var(--radius-l);
  background: var(--paper);
  box-shadow: 0 0 0 1px var(--line);
  color: var(--ink);
}
/* The type shrinks until the list fits. A list too long for that scrolls inside the board. */
ul {
  --columns: 2;
  --rows: calc(var(--count) / var(--columns) + 2.2);
  --row: calc(100cqh / var(--rows));
  margin: 0;
  padding: calc(min(var(--row), 2.5em) / 2) 0.8em 0;
  columns: var(--columns);
  column-gap: 0.5em;
  font-size: max(0.75rem, min(var(--row) * 0.72, 100cqw / var(--columns) / 12));
  line-height: 1.1;
  list-style: none;
}
@container board (aspect-ratio > 0.85) {
  ul:not(.few) {
    --columns: 3;
  }
}
@container board (aspect-ratio > 1.7) {
  ul.few {
    --columns: 3;
  }
  ul:not(.few) {
    --columns: 4;
  }
}
li {
  display: flex;
  align-items: center;
  gap: 0.4em;
  min-height: max(1.3em, min(var(--row), 3em));
  break-inside: avoid;
  overflow-wrap: anywhere;
}
</style>
