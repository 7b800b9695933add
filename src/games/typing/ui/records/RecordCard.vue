<script setup lang="ts">
import { computed } from 'vue'
import { isolate, t } from '../../../../language/t'
import { formatDate } from '../../../../ui/format'
import { MODES } from '../../rules/modes/list'
import type { Variant } from '../../rules/settings'
import LineChart from '../result/LineChart.vue'
import { decimal, percent, scoreText, variantName } from '../wording'
import type { PastRun, TypingRecord } from './record'

const { variant, record } = defineProps<{ variant: Variant; record: TypingRecord }>()

const UNITS = {
  words: 'typing-status-words',
  time: 'typing-chart-seconds',
  speed: 'typing-figure-wpm',
} as const
const measure = MODES[variant.mode].record
const CHARTED_RUNS = 200
const charted = computed(() => record.runs.slice(-CHARTED_RUNS))

const last = computed(() => record.runs.at(-1))
const values = computed(() =>
  charted.value.map(({ score }) => (measure === 'time' ? score / 1000 : score)),
)
const marks = computed(() =>
  charted.value.flatMap((run, index) => (run.at === record.best?.at ? index : [])),
)
const summary = computed(() => {
  const latest = record.runs.slice(-5).map(({ score }) => isolate(scoreText(measure, score)))
  return t('typing-chart-runs', { count: record.runs.length, latest: latest.join(', ') })
})

function lastText({ score, wpm, accuracy }: PastRun): string {
  const parts = { score: scoreText(measure, score), accuracy: percent(accuracy) }
  if (measure === 'speed') return t('typing-last-run', parts)
  return t('typing-last-run-speed', { ...parts, speed: decimal(wpm, 0) })
}
</script>

<template>
  <li class="card stack">
    <div>
      <h3>{{ variantName(variant) }}</h3>
      <p class="best">
        <span class="display tabular">{{
          record.best ? scoreText(measure, record.best.score) : t('typing-no-record')
        }}</span>
        <span v-if="record.best" class="muted">{{ formatDate(record.best.at, 'medium') }}</span>
      </p>
    </div>
    <template v-if="last">
      <LineChart
        :values
        :marks
        mark="record"
        :unit="t(UNITS[measure])"
        from=""
        :to="t('typing-runs', { count: record.runs.length })"
        :summary
      />
      <p class="muted last">
        {{ lastText(last) }}
      </p>
    </template>
    <p v-else class="muted last">{{ t('typing-imported') }}</p>
  </li>
</template>

<style scoped>
.card {
  padding: var(--space-4);
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  background: var(--surface);
}
h3 {
  font: 600 var(--text-m) var(--font-body);
}
.best {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: var(--space-3);
}
.best .display {
  color: var(--accent-text);
  font-size: var(--text-2xl);
}
.best .muted,
.last {
  font-size: var(--text-s);
}
</style>
