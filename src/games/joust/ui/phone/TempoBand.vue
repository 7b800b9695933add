<script setup lang="ts">
import { t } from '../../../../language/t'

defineProps<{ fast: boolean }>()
</script>

<template>
  <p class="tempo-band display" :class="{ fast }" data-testid="tempo">
    <span>{{ t(fast ? 'joust-fast' : 'joust-slow') }}</span>
  </p>
</template>

<style scoped>
/* The two differ in pattern, brightness and movement, so either is known from the corner of an eye. */
.tempo-band {
  position: relative;
  isolation: isolate;
  flex: none;
  overflow: hidden;
  background: var(--ink);
  color: var(--paper);
  font-size: max(var(--text-xl), 7cqh);
  font-weight: 800;
  line-height: 1.5;
  text-align: center;
}

/* Its letters reach further down. */
.tempo-band:lang(ar) {
  padding-block-end: 0.2em;
}

span {
  display: inline-block;
  padding-inline: 0.45em;
  background: var(--ink);
}

.tempo-band::before {
  content: '';
  position: absolute;
  z-index: -1;
  inset: 0 0 0 -1.5em;
  background: var(--line-strong);
  mask: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'%3E%3Cpath d='M-10 10q5 5 10 0t10 0 10 0 10 0' fill='none' stroke='%23000' stroke-width='2'/%3E%3C/svg%3E")
    0 0 / 1.5em 100%;
}

.fast,
.fast span {
  background: var(--accent);
  color: var(--on-accent);
}

.fast::before {
  background: var(--ink);
  mask-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'%3E%3Cpath d='M1 0h9l9 10-9 10H1l9-10z'/%3E%3C/svg%3E");
  /* In steps, since it runs for half of every round: a phone draws a third of the frames. */
  animation: march 500ms steps(10) infinite;
}

@keyframes march {
  to {
    transform: translateX(1.5em);
  }
}
</style>
