<script setup lang="ts">
import { Star, X } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../../language/t'

const {
  values,
  mark,
  top = undefined,
} = defineProps<{
  values: readonly number[]
  /** The indexes of the values that carry a mark. */
  marks: readonly number[]
  mark: 'error' | 'record'
  unit: string
  /** The highest that a value can be, if there is one. */
  top?: number
  from: string
  to: string
  /** What the line shows, for those who cannot see it. */
  summary: string
}>()

const DOTS_UP_TO = 30

/** A round number above the highest value, whose half is whole too. */
const ceiling = computed(() => {
  if (top) return top
  const highest = Math.max(1, ...values)
  const step = Math.max(2, 10 ** Math.floor(Math.log10(highest / 2)))
  return Math.ceil((highest * 1.05) / step) * step
})
const points = computed(() =>
  values.map((value, index) => ({
    x: values.length === 1 ? 50 : (index / (values.length - 1)) * 100,
    y: 100 - (value / ceiling.value) * 100,
  })),
)
const line = computed(() => points.value.map(({ x, y }) => `${x},${y}`).join(' '))
const icon = computed(() => (mark === 'error' ? X : Star))

function place(index: number): Record<string, string> {
  return { left: `${points.value[index]?.x}%`, top: `${points.value[index]?.y}%` }
}
</script>

<template>
  <div class="chart" role="img" dir="ltr" :aria-label="t('typing-chart', { unit, summary })">
    <p class="ends key">
      <bdi>{{ unit }}</bdi>
      <span v-if="marks.length > 0" class="legend"
        ><component :is="icon" :class="mark" /> {{ t(`typing-mark-${mark}`) }}</span
      >
    </p>
    <p class="scale tabular">
      <span>{{ ceiling }}</span><span>{{ ceiling / 2 }}</span
      ><span>0</span>
    </p>
    <div class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
        <polygon v-if="points.length > 1" :points="`0,100 ${line} 100,100`" />
        <polyline :points="line" />
      </svg>
      <template v-if="points.length <= DOTS_UP_TO">
        <span v-for="(_, index) in points" :key="index" class="at dot" :style="place(index)" />
      </template>
      <component
        :is="icon"
        v-for="index in marks"
        :key="index"
        class="at"
        :class="mark"
        :style="place(index)"
      />
    </div>
    <p class="ends axis">
      <bdi>{{ from }}</bdi><bdi>{{ to }}</bdi>
    </p>
  </div>
</template>

<style scoped>
.chart {
  display: grid;
  grid-template: auto var(--plot-height, 6rem) auto / auto 1fr;
  gap: var(--space-2);
  color: var(--text-muted);
  font-size: var(--text-xs);
  line-height: 1;
}
.ends,
.scale,
.legend {
  display: flex;
  justify-content: space-between;
}
.key {
  grid-column: span 2;
  align-items: center;
  margin-bottom: var(--space-1);
}
.legend {
  align-items: center;
  gap: var(--space-1);
}
.axis {
  grid-column: 2;
}
.scale {
  flex-direction: column;
  margin-block: -0.5em;
  text-align: end;
}
.plot {
  position: relative;
  margin-inline: var(--space-1);
}
.plot > svg:first-child {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}
.grid,
polyline {
  fill: none;
  stroke: var(--line);
  vector-effect: non-scaling-stroke;
}
polyline {
  stroke: var(--accent-text);
  stroke-width: 2.5;
  stroke-linejoin: round;
}
polygon {
  fill: var(--accent-text);
  opacity: 0.12;
}
.at {
  position: absolute;
  transform: translate(-50%, -50%);
}
.dot {
  width: 6px;
  height: 6px;
  border-radius: 50%;
  background: var(--accent-text);
}
.error,
.record {
  width: 1rem;
  height: 1rem;
}
.error {
  color: var(--danger);
  stroke-width: 4;
}
.record {
  color: var(--warning);
  fill: currentColor;
}
</style>
