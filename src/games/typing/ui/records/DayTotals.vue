<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import { formatDate } from '../../../../ui/format'
import LineChart from '../result/LineChart.vue'
import { decimal, percent } from '../wording'
import type { Day } from './totals'

const { days } = defineProps<{ days: readonly Day[] }>()

const last = computed(() => days.at(-1))
const ends = computed(() => ({
  from: formatDate(days[0]?.at ?? 0, 'medium'),
  to: days.length > 1 ? formatDate(last.value?.at ?? 0, 'medium') : '',
}))
const charts = computed(() => [
  { unit: t('typing-figure-wpm'), values: days.map(({ wpm }) => wpm) },
  {
    unit: t('typing-chart-accuracy'),
    values: days.map(({ accuracy }) => accuracy * 100),
    top: 100,
  },
])

function summaryOf(values: readonly number[]): string {
  const latest = values.slice(-5).map(Math.round).join(', ')
  return t('typing-chart-days', { count: days.length, latest })
}
</script>

<template>
  <div v-if="last" class="panel stack" data-testid="by-day">
    <h3>{{ t('typing-by-day') }}</h3>
    <LineChart
      v-for="(chart, index) in charts"
      :key="index"
      v-bind="{ ...chart, ...ends }"
      :summary="summaryOf(chart.values)"
      :marks="[]"
      mark="record"
    />
    <p class="muted">
      {{
        t('typing-day', {
          date: formatDate(last.at, 'medium'),
          count: last.runs,
          speed: decimal(last.wpm, 0),
          accuracy: percent(last.accuracy),
        })
      }}
    </p>
  </div>
</template>
