<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import { FAST_LIMIT, SLOW_LIMIT } from '../../rules/tuning'
import type { Sensor } from './useSensor'

const { sensor, limitFactor } = defineProps<{ sensor: Sensor; limitFactor: number }>()

/** The track is three slow limits long, so the two marks cut it in thirds. */
const FULL_SCALE = SLOW_LIMIT * 3

const level = computed(() => Math.min(sensor.level.value / limitFactor, FULL_SCALE))
const tone = computed(() => {
  if (level.value > FAST_LIMIT) return 'danger'
  return level.value > SLOW_LIMIT ? 'warning' : 'good'
})
/** Apart from the template, which is drawn again with every reading. */
const words = computed(() => ({
  prompt: t('joust-meter-move'),
  verdict: t(`joust-meter-${tone.value}`),
  label: t('joust-meter'),
  slow: t('joust-limit-slow'),
  fast: t('joust-limit-fast'),
}))
</script>

<template>
  <div class="live-meter" :class="tone">
    <template v-if="sensor.motion.state.value === 'on'">
      <p class="words">
        <span>{{ words.prompt }}</span>
        <strong>{{ words.verdict }}</strong>
      </p>
      <div
        class="track"
        role="meter"
        :aria-label="words.label"
        aria-valuemin="0"
        :aria-valuemax="FULL_SCALE"
        :aria-valuenow="level"
        :aria-valuetext="words.verdict"
      >
        <div class="level" :style="{ transform: `scaleX(${level / FULL_SCALE})` }" />
      </div>
      <p class="marks muted" aria-hidden="true">
        <span>{{ words.slow }}</span><span>{{ words.fast }}</span>
      </p>
    </template>
    <AppButton v-else block @click="sensor.motion.request()">{{ t('joust-meter-try') }}</AppButton>
  </div>
</template>

<style scoped>
.live-meter {
  --tone: var(--good);
}

.warning {
  --tone: var(--warning);
}

.danger {
  --tone: var(--danger);
}

.words {
  display: flex;
  justify-content: space-between;
  gap: var(--space-2);
  margin-bottom: var(--space-1);
}

strong {
  color: var(--tone);
  text-align: end;
}

.track {
  position: relative;
  height: 1.75rem;
  overflow: hidden;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-s);
  background: var(--well);
}

.track::after {
  content: '';
  position: absolute;
  inset: 0 33%;
  border-inline: 3px solid var(--text);
}

.level {
  height: 100%;
  background: var(--tone);
  transform-origin: calc(50% - 50% * var(--flow));
  transition: transform 100ms linear;
}

.marks {
  display: grid;
  grid-template-columns: 1fr 1fr;
  padding-inline: 16.7%;
  font-size: var(--text-xs);
  text-align: center;
}
</style>
