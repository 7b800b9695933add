<script setup lang="ts">
import FitBox from '../../ui/FitBox.vue'

defineProps<{ title: string }>()
</script>

<template>
  <FitBox class="bar-title" :of="title" :break-rem="0.75">
    <h1 tabindex="-1">{{ title }}</h1>
  </FitBox>
</template>

<style scoped>
.bar-title {
  flex: 1 1 3em;
  height: var(--target);
  padding-inline: var(--space-1) 0;
  font-size: var(--text-l);
}

h1 {
  font-size: 1em;
  /* Chinese and Japanese shrink before they break, as a word in Latin letters does. */
  word-break: keep-all;
}
</style>
