<script setup lang="ts">
import { t } from '../../../language/t'

defineProps<{ fast: boolean }>()
</script>

<template>
  <p class="tempo display" :class="{ fast }" data-testid="tempo">
    <svg viewBox="0 0 30 20" aria-hidden="true">
      <path :d="fast ? 'm2 2 8 8-8 8m9-16 8 8-8 8m9-16 8 8-8 8' : 'M2 10q6.5-9 13 0t13 0'" />
    </svg>
    {{ t(fast ? 'joust-fast' : 'joust-slow') }}
  </p>
</template>

<style scoped>
.tempo {
  display: inline-flex;
  align-items: center;
  gap: 0.35em;
  padding: 0.2em 0.7em;
  border: 2px solid var(--line-strong);
  border-radius: 1em;
  background: var(--surface);
  color: var(--text);
  animation: slow-down var(--motion-long) var(--ease);
}

.fast {
  border-color: var(--on-accent);
  background: var(--accent);
  color: var(--on-accent);
  animation-name: speed-up;
}

svg {
  width: 1.1em;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 3.5;
}

@keyframes slow-down {
  from {
    scale: 1.3;
  }
}

@keyframes speed-up {
  from {
    scale: 0.6;
  }
}
</style>
