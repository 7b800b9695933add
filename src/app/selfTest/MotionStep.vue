<script setup lang="ts">
import { ref, watch } from 'vue'
import { useMotion } from '../../device/motion'
import { forgetTyping } from '../../device/shakeToUndo'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import { bad, good, type Finding } from '../connection/finding'

/** In m/s²: well past what hurts in Joust, and well short of a hard shake. */
const SHAKE_FORCE = 8
/** Joust sends this many readings a second. */
const MIN_SAMPLES_A_SECOND = 10
/** It takes this long to tell the sensor's rate. */
const MIN_WATCH_MS = 1500

const emit = defineEmits<{ done: [finding: Finding] }>()

const motion = useMotion()
const { state } = motion
const asked = ref(false)
const force = ref(0)
let [samples, peak, firstAt] = [0, 0, 0]

function judge(): Finding {
  const rate = Math.round((samples * 1000) / Math.max(1, performance.now() - firstAt))
  const detail = `${rate} samples a second, at most ${peak.toFixed(1)} m/s²`
  if (peak < SHAKE_FORCE) return bad('test-motion-weak', detail)
  return rate < MIN_SAMPLES_A_SECOND
    ? bad('test-motion-slow', detail)
    : good('test-motion-good', detail)
}

motion.onSample((now) => {
  if (samples++ === 0) firstAt = performance.now()
  peak = Math.max(peak, (force.value = now))
  if (peak >= SHAKE_FORCE && performance.now() - firstAt > MIN_WATCH_MS) emit('done', judge())
})
watch([state, asked], ([now]) => {
  const isProblem = now === 'missing' || now === 'denied' || now === 'insecure'
  if (isProblem && asked.value) emit('done', bad(`test-motion-${now}`))
})

function ask(): void {
  asked.value = true
  void motion.request()
}

forgetTyping()
</script>

<template>
  <div v-if="state === 'on'" class="stack">
    <p>
      <strong>{{ t('test-motion-shake') }}</strong>
    </p>
    <div class="track" aria-hidden="true">
      <div :style="{ transform: `scaleX(${Math.min(1, force / SHAKE_FORCE)})` }" />
    </div>
    <AppButton @click="emit('done', judge())">{{ t('test-motion-nothing') }}</AppButton>
  </div>
  <div v-else class="stack">
    <p class="muted">{{ t('test-motion-hint') }}</p>
    <AppButton
      variant="primary"
      :why="state === 'asking' ? t('test-motion-asking') : null"
      @click="ask"
    >
      {{ t('test-motion-try') }}
    </AppButton>
  </div>
</template>

<style scoped>
.track {
  overflow: hidden;
  border-radius: var(--radius-s);
  background: var(--line);
}

.track div {
  height: 1rem;
  background: var(--brass);
  transform-origin: calc(50% - 50% * var(--flow));
}
</style>
