<script setup lang="ts">
import { computed } from 'vue'

const { count } = defineProps<{ count: number; label: string }>()

/** Columns for each row, in a box that is wider than tall, and in one that is not. */
const SPREAD = { wide: 1.2, tall: 0.42 }

const shape = computed(() => {
  const columns = (spread: number): number => Math.max(1, Math.ceil(Math.sqrt(count * spread)))
  const wideRows = Math.max(1, Math.ceil(count / columns(SPREAD.wide)))
  const tallColumns = columns(SPREAD.tall)
  return {
    '--wide-columns': Math.max(1, Math.ceil(count / (count <= 3 ? 1 : wideRows))),
    '--wide-rows': count <= 3 ? 1 : wideRows,
    '--tall-columns': tallColumns,
    '--tall-rows': Math.max(1, Math.ceil(count / tallColumns)),
  }
})
</script>

<template>
  <div class="fitted-grid" :style="shape">
    <ul :aria-label="label">
      <slot />
    </ul>
  </div>
</template>

<style scoped>
.fitted-grid {
  position: relative;
  /* With a basis of 0, Chromium gives the items no height where the screen is too short for it. */
  flex: 1 1 12rem;
  min-height: 12rem;
  container: grid / size;
}

/* An item is about ten of its own ems wide and seven high, or more. */
ul {
  --columns: var(--wide-columns);
  --rows: var(--wide-rows);
  --gap: 1.6cqmin;
  --item-width: calc((100cqw + var(--gap)) / var(--columns) - var(--gap) - 0.1px);
  --item-height: min((100cqh + var(--gap)) / var(--rows) - var(--gap), var(--item-width) * 1.1);
  position: absolute;
  inset: 0;
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  gap: var(--gap);
  padding: 0;
  font-size: min(var(--item-width) / 9, var(--item-height) / 6.4);
  list-style: none;
}

ul > :deep(li) {
  width: var(--item-width);
  height: var(--item-height);
  contain: strict;
}

@container grid (aspect-ratio < 1) {
  ul {
    --columns: var(--tall-columns);
    --rows: var(--tall-rows);
  }
}
</style>
