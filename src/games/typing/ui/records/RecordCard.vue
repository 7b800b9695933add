<script setup lang="ts">
import { computed } from 'vue'
import { formatDate, plural } from '../../../../ui/format'
import { MODES } from '../../rules/modes/list'
import type { Variant } from '../../rules/settings'
import LineChart from '../result/LineChart.vue'
import { percent, scoreText, variantName } from '../wording'
import type { TypingRecord } from './record'

const { variant, record } = defineProps<{ variant: Variant; record: TypingRecord }>()

const UNITS = { words: 'Words', time: 'Seconds', speed: 'Words a minute' }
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
const summary = computed(
  () =>
    `${plural(record.runs.length, 'run')}, ending with ${record.runs
      .slice(-5)
      .map(({ score }) => scoreText(measure, score))
      .join(', ')}`,
)
</script>

<template>
  <li class="card stack">
    <div>
      <h3>{{ variantName(variant) }}</h3>
      <p class="best">
        <span class="display tabular">{{
          record.best ? scoreText(measure, record.best.score) : 'No record yet'
        }}</span>
        <span v-if="record.best" class="muted">{{ formatDate(record.best.at, 'medium') }}</span>
      </p>
    </div>
    <template v-if="last">
      <LineChart
        :values
        :marks
        mark="record"
        :unit="UNITS[measure]"
        from=""
        :to="plural(record.runs.length, 'run')"
        :summary
      />
      <p class="muted last">
        Last run: {{ scoreText(measure, last.score)
        }}<template v-if="measure !== 'speed'">, {{ Math.round(last.wpm) }} wpm</template>,
        {{ percent(last.accuracy) }} accuracy
      </p>
    </template>
    <p v-else class="muted last">Imported. Your runs will draw a line here.</p>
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
