<script setup lang="ts">
import { useCountUp } from './useCountUp'

/** While it is `held`, the drawn number waits at zero. */
const props = defineProps<{ value: number; held?: boolean }>()
const shown = useCountUp(() => (props.held ? 0 : props.value))
</script>

<template>
  <!-- The running number is only drawn. A screen reader gets the true one at once. -->
  <span class="count-up tabular" dir="ltr">
    <span class="running" :data-shown="shown" aria-hidden="true" />
    <span class="visually-hidden">{{ value }}</span>
  </span>
</template>

<style scoped>
.count-up {
  position: relative;
}

.running::before {
  content: attr(data-shown);
}
</style>
