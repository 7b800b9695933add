<script setup lang="ts">
import { computed } from 'vue'
import { stretchesOf, type Cell } from './cells'

const { cell } = defineProps<{ cell: Cell; sentence: boolean }>()

/** Set outright, since text in parts measures a hair wider, and that could wrap a line anew. */
const size = computed(() => ({ width: `${cell.text.length}ch` }))
</script>

<template>
  <span v-if="cell.done && !sentence" class="word gap" :style="size" />
  <span
    v-else
    class="word"
    :class="{
      lit: !sentence && cell.typed !== '',
      current: cell.current,
      sentence,
      'wrong-space': cell.typed.length > cell.text.length && !cell.typed.endsWith(' '),
    }"
    :style="size"
    :data-testid="cell.done ? undefined : 'word'"
    :aria-current="cell.current || undefined"
  >
    <span
      v-for="(stretch, index) in stretchesOf(cell.text, cell.typed)"
      :key="index"
      :class="stretch.look"
      >{{ stretch.text }}</span
    >
  </span>
</template>

<style scoped>
.word {
  position: relative;
  box-sizing: content-box;
  height: 1.5em;
  padding: 0 0.4ch;
  border-radius: var(--radius-s);
  line-height: 1.5;
  white-space: pre;
}
.gap {
  background: linear-gradient(var(--line), var(--line)) center / 0.6ch 2px no-repeat;
}
.lit,
.current:not(.sentence) {
  background: var(--surface-raised);
  box-shadow: inset 0 0 0 2px var(--accent-text);
  color: var(--text);
}
.right {
  color: var(--accent-text);
}
.lit .right,
.wrong {
  text-decoration: underline 2px;
  text-underline-offset: 0.15em;
}
.wrong {
  color: var(--danger);
  text-decoration-style: wavy;
}
.sentence {
  padding: 0 1ch 0 0;
}
.sentence.current .rest {
  box-shadow: -2px 0 var(--accent-text);
}
.wrong-space::after {
  content: '_';
  position: absolute;
  color: var(--danger);
}
</style>
