<script setup lang="ts">
import { computed } from 'vue'
import { levelOf } from '../../rules/modes/rhythm'
import type { RunMode } from '../../rules/settings'
import type { Tally } from '../../rules/shapes'
import { accuracy, rates } from '../../rules/statistics'
import { percent, stopwatch } from '../wording'

const { mode, tally, elapsedMs } = defineProps<{ mode: RunMode; tally: Tally; elapsedMs: number }>()

const figures = computed(() => {
  const { wordsPerMinute, wordsPerSecond, lettersPerSecond } = rates(tally, elapsedMs)
  return {
    'Words a minute': wordsPerMinute.toFixed(1),
    Accuracy: percent(accuracy(tally)),
    Time: stopwatch(elapsedMs),
    'Words removed': tally.words,
    'Words a second': wordsPerSecond.toFixed(2),
    'Letters a second': lettersPerSecond.toFixed(2),
    'Total keys': tally.total,
    'Valid keys': tally.valid,
    'Correct keys': tally.correct,
    ...(mode === 'rhythm' && { Streak: tally.words, Level: levelOf(tally.words) }),
  }
})
</script>

<template>
  <dl>
    <div v-for="(value, name) in figures" :key="name">
      <dt>{{ name }}</dt>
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
