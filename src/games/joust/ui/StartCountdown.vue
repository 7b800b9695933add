<script setup lang="ts">
import { useTicker } from '../../../ui/useTicker'
import { GLANCE_MS, type JoustMatch } from './match'
import { countdownSeconds } from './time'

const { match, startsAt } = defineProps<{ match: JoustMatch; startsAt: number }>()

const seconds = useTicker(() => Math.max(1, countdownSeconds(startsAt, match.now())), GLANCE_MS)
</script>

<template>
  <div class="start-countdown display">
    <h2>Get set</h2>
    <p :key="seconds">{{ seconds }}</p>
  </div>
</template>

<style scoped>
.start-countdown {
  text-align: center;
}

h2 {
  font-size: max(var(--text-xl), 7cqmin);
}

p {
  font-size: 30cqmin;
  font-weight: 800;
  line-height: 1;
  animation: land var(--motion-long) var(--ease);
}

@keyframes land {
  from {
    scale: 1.5;
  }
}
</style>
