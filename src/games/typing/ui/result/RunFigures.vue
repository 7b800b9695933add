<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import type { RunMode } from '../../rules/settings'
import type { Tally } from '../../rules/shapes'
import { accuracy, rates } from '../../rules/statistics'
import { decimal, percent, rhythmFigures, stopwatch, type Figure } from '../wording'

const { mode, tally, elapsedMs } = defineProps<{ mode: RunMode; tally: Tally; elapsedMs: number }>()

const figures = computed(() => {
  const { wordsPerMinute, wordsPerSecond, lettersPerSecond } = rates(tally, elapsedMs)
  const run: Figure[] = [
    ['typing-figure-wpm', decimal(wordsPerMinute, 1)],
    ['typing-figure-accuracy', percent(accuracy(tally))],
    ['typing-time', stopwatch(elapsedMs)],
    ['typing-figure-removed', tally.words],
    ['typing-figure-wps', decimal(wordsPerSecond, 2)],
    ['typing-figure-lps', decimal(lettersPerSecond, 2)],
    ['typing-figure-total', tally.total],
    ['typing-figure-valid', tally.valid],
    ['typing-figure-correct', tally.correct],
  ]
  return mode === 'rhythm' ? [...run, ...rhythmFigures(tally.words)] : run
})
</script>

<template>
  <dl>
    <div v-for="[name, value] in figures" :key="name">
      <dt>{{ t(name) }}</dt>
      <dd class="display tabular">{{ value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(5.2rem, 28%), 1fr));
  gap: var(--space-3) var(--space-2);
  margin: 0;
}
div {
  display: flex;
  flex-direction: column;
  justify-content: space-between;
}
dt {
  color: var(--text-muted);
  font-size: var(--text-xs);
  line-height: 1.2;
}
dd {
  margin: 0;
  font-size: clamp(0.9rem, 4.6cqw * var(--grow), 1.25rem);
  white-space: nowrap;
}
</style>
