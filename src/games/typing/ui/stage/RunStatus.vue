<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import { useTicker } from '../../../../ui/useTicker'
import { rates } from '../../rules/statistics'
import type { Echo } from '../echo'
import { runTime, type TypingMatch } from '../match'
import { useRecord } from '../records/store'
import { rhythmFigures, stopwatch, type Figure } from '../wording'
import RunClock from './RunClock.vue'

const { match, echo } = defineProps<{ match: TypingMatch; echo: Echo }>()

const SPEED_EVERY_MS = 500
const { variant, goal } = match.view.value
const record = useRecord(() => variant)

const words = computed(() => echo.run.value?.board.tally.words ?? 0)
const total = computed(() => echo.run.value?.course.words.length ?? 0)
const attempts = computed(() => echo.run.value?.board.attempts.length ?? 0)
const endedAt = computed(() => echo.run.value?.board.end?.at ?? null)
const letters = computed(() => echo.run.value?.board.tally.letters ?? 0)
const speed = useTicker(() => {
  const removed = { words: words.value, letters: letters.value }
  return Math.round(rates(removed, runTime(match) ?? 0).wordsPerMinute)
}, SPEED_EVERY_MS)

const figures = computed((): Figure[] => {
  if (variant.mode === 'rhythm') return rhythmFigures(words.value)
  const all = total.value
  if (variant.mode === 'memory') {
    return [['typing-status-word', `${Math.min(attempts.value + 1, all)}/${all}`]]
  }
  const count = goal !== null && all > 0 ? `${words.value}/${all}` : words.value
  const done: Figure = ['typing-status-words', count]
  if (variant.mode !== 'speedRun') return [done, ['typing-status-wpm', speed.value]]
  const toBeat = variant.given?.toBeat
  if (toBeat) return [['typing-status-rival', stopwatch(toBeat)], done]
  const best = record.value?.best
  return [['typing-status-best', best ? stopwatch(best.score) : t('typing-status-none')], done]
})

const isCount = (value: string | number): boolean => /^[\d/]+$/.test(String(value))
const widthOf = (value: string | number): string => `--length: ${String(value).length}`
</script>

<template>
  <div class="status">
    <RunClock class="time" :match :ended-at />
    <dl>
      <div v-for="[name, value] in figures" :key="name">
        <dt>{{ t(name) }}</dt>
        <dd class="tabular" :class="{ boxed: isCount(value) }" :style="widthOf(value)">
          {{ value }}
        </dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.status {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: center;
  column-gap: var(--space-2);
}
.time {
  font-size: clamp(1.3rem, min(6.4cqw, 9cqh) * var(--grow), 2.75rem);
}
dl {
  display: flex;
  flex: 1;
  justify-content: flex-end;
  gap: clamp(0.5rem, 3cqw, 2rem);
  margin: 0;
  line-height: 1.15;
  text-align: end;
  white-space: nowrap;
}
dt {
  color: var(--text-muted);
  font-size: var(--text-xs);
}
dd {
  margin: 0;
  font-size: clamp(0.8rem, 3.8cqw * var(--grow), 1.3rem);
  font-weight: 600;
}
/* A fixed box, so that the key that ends a word lays out nothing around it. */
.boxed {
  position: relative;
  width: calc(var(--length) * 1ch);
  height: 1.15em;
  margin-inline-start: auto;
  contain: size layout;
}
</style>
