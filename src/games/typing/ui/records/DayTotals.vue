<script setup lang="ts">
import { computed } from 'vue'
import { formatDate, plural } from '../../../../ui/format'
import LineChart from '../result/LineChart.vue'
import { percent } from '../wording'
import type { Day } from './totals'

const { days } = defineProps<{ days: readonly Day[] }>()

const last = computed(() => days.at(-1))
const ends = computed(() => ({
  from: formatDate(days[0]?.at ?? 0, 'medium'),
  to: days.length > 1 ? formatDate(last.value?.at ?? 0, 'medium') : '',
}))
const charts = computed(() => [
  { unit: 'Words a minute', values: days.map(({ wpm }) => wpm) },
  { unit: 'Accuracy, %', values: days.map(({ accuracy }) => accuracy * 100), top: 100 },
])

function summaryOf(values: readonly number[]): string {
  return `${plural(days.length, 'day')}, ending with ${values.slice(-5).map(Math.round).join(', ')}`
}
</script>

<template>
  <div v-if="last" class="panel stack" data-testid="by-day">
    <h3>By day</h3>
    <LineChart
      v-for="chart in charts"
      :key="chart.unit"
      v-bind="{ ...chart, ...ends }"
      :summary="summaryOf(chart.values)"
      :marks="[]"
      mark="record"
    />
    <p class="muted">
      {{ formatDate(last.at, 'medium') }}: {{ plural(last.runs, 'run') }},
      {{ Math.round(last.wpm) }} wpm, {{ percent(last.accuracy) }} accuracy.
    </p>
  </div>
</template>
