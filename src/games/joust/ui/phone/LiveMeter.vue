<script setup lang="ts">
import { computed } from 'vue'
import AppButton from '../../../../ui/AppButton.vue'
import { FAST_LIMIT, SLOW_LIMIT } from '../../rules/tuning'
import type { Sensor } from './useSensor'

const { sensor, limitFactor } = defineProps<{ sensor: Sensor; limitFactor: number }>()

/** The track is three slow limits long, so the two marks cut it in thirds. */
const FULL_SCALE = SLOW_LIMIT * 3

const level = computed(() => Math.min(sensor.level.value / limitFactor, FULL_SCALE))
const verdict = computed(() => {
  if (level.value > FAST_LIMIT) return { tone: 'danger', words: 'Too fast!' }
  if (level.value > SLOW_LIMIT) return { tone: 'warning', words: 'Only to fast music' }
  return { tone: 'good', words: 'Safe' }
})
</script>

<template>
  <div class="live-meter" :class="verdict.tone">
    <template v-if="sensor.motion.state.value === 'on'">
      <p class="words">
        <span>Try moving</span>
        <strong>{{ verdict.words }}</strong>
      </p>
      <div
        class="track"
        role="meter"
        aria-label="How hard you are moving"
        aria-valuemin="0"
        :aria-valuemax="FULL_SCALE"
        :aria-valuenow="level"
        :aria-valuetext="verdict.words"
      >
        <div class="level" :style="{ transform: `scaleX(${level / FULL_SCALE})` }" />
      </div>
      <p class="marks muted" aria-hidden="true"><span>Slow limit</span><span>Fast limit</span></p>
    </template>
    <AppButton v-else block @click="sensor.motion.request()">Try the motion meter</AppButton>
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
  margin-bottom: var(--space-1);
}

strong {
  color: var(--tone);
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
  transform-origin: left;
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
