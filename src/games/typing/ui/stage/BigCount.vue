<script setup lang="ts">
defineProps<{ seconds: number }>()
</script>

<template>
  <p :key="seconds" class="count display" aria-hidden="true">{{ seconds }}</p>
</template>

<style scoped>
.count {
  color: var(--accent-text);
  font-size: clamp(3rem, 22cqh, 14rem);
  line-height: 1;
  animation: land var(--motion-long) ease-out;
}
@keyframes land {
  from {
    transform: scale(1.4);
  }
}
</style>
