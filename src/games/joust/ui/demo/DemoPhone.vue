<script setup lang="ts">
import { Move } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { useMotion } from '../../../../device/motion'
import { t } from '../../../../language/t'
import type { JoustMatch } from '../match'
import JoustPhone from '../phone/JoustPhone.vue'
import { useDragMotion } from './dragMotion'

const JOLT_PIXELS = 220
const MAX_SWAY_PIXELS = 14

defineProps<{ match: JoustMatch }>()

const sensor = useMotion()
const motion = useDragMotion(sensor)
const grip = shallowRef<{ fromX: number; x: number; y: number } | null>(null)

const sway = computed(() => {
  const pulled = grip.value ? (grip.value.x - grip.value.fromX) / 4 : 0
  return { translate: `${Math.max(-MAX_SWAY_PIXELS, Math.min(MAX_SWAY_PIXELS, pulled))}px` }
})

function drag({ clientX: x, clientY: y, buttons }: PointerEvent): void {
  const before = grip.value
  grip.value = buttons === 0 ? null : { fromX: before?.fromX ?? x, x, y }
  if (before && grip.value) motion.moved(Math.hypot(x - before.x, y - before.y))
}

function release(): void {
  grip.value = null
}
</script>

<template>
  <div
    class="demo-phone"
    @pointerdown="drag"
    @pointermove="drag"
    @pointerup="release"
    @pointerleave="release"
    @click.once="motion.request()"
  >
    <p v-if="match.view.value.phase !== 'over'" class="hint">
      <Move aria-hidden="true" />
      {{ sensor.state.value === 'on' ? t('joust-demo-move') : t('joust-demo-drag') }}
      <button type="button" data-repeats @click="motion.moved(JOLT_PIXELS)">
        {{ t('joust-demo-jolt') }}
      </button>
    </p>
    <div class="screen" :style="sway"><JoustPhone :match :motion /></div>
  </div>
</template>

<style scoped>
.demo-phone {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  overflow-x: clip;
  cursor: grab;
  touch-action: pan-y;
  -webkit-user-select: none;
  user-select: none;
}

.screen {
  display: flex;
  flex: 1;
  flex-direction: column;
}

.hint {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding-inline-start: var(--space-3);
  background: var(--accent);
  color: var(--on-accent);
  font-size: var(--text-s);
  font-weight: 600;
  line-height: 1.15;
}

button {
  flex: none;
  min-height: var(--target);
  margin-inline-start: auto;
  padding-inline: var(--space-4);
  border: 0;
  border-inline-start: 1px solid currentColor;
  background: none;
  outline-color: currentColor;
  outline-offset: -4px;
}
</style>
