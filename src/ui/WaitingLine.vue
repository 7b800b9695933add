<script setup lang="ts">
import { Hourglass } from '@lucide/vue'
</script>

<template>
  <p class="waiting-line">
    <Hourglass class="hourglass" aria-hidden="true" />
    <span class="waiting-words"><slot /></span>
  </p>
</template>

<style scoped>
.waiting-line {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.5em;
  color: var(--text-muted);
}

.waiting-words {
  min-width: 0;
}

/* It turns once: an animation without end would keep a waiting phone drawing. */
.hourglass {
  width: 1.1em;
  height: 1.1em;
  color: var(--accent-text);
  animation: turn var(--motion-long) var(--ease);
}

/* On an icon, the compositor takes `transform`, and leaves `rotate` and `scale` to the page. */
@keyframes turn {
  from {
    transform: rotate(-180deg);
  }
}
</style>
