<script setup lang="ts">
/** The number takes its size, weight and colour from this element, so a class can set them. */
defineProps<{ seconds: number; heading?: string }>()
</script>

<template>
  <div class="big-countdown display">
    <h2 v-if="heading">{{ heading }}</h2>
    <p :key="seconds" class="count" aria-hidden="true">{{ seconds }}</p>
  </div>
</template>

<style scoped>
:where(.big-countdown) {
  color: var(--accent-text);
  font-size: clamp(3rem, 22cqh, 14rem);
  text-align: center;
}

h2 {
  font-size: max(var(--text-xl), 7cqmin);
}

.count {
  line-height: 1;
  animation: land var(--motion-long) var(--ease);
}

@keyframes land {
  from {
    scale: 1.5;
  }
}
</style>
