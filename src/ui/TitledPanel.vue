<script setup lang="ts">
import type { Component } from 'vue'

const { tag = 'section' } = defineProps<{ title: string; icon?: Component; tag?: string }>()
</script>

<template>
  <component :is="tag" class="panel stack">
    <h2><component :is="icon" v-if="icon" aria-hidden="true" />{{ title }}</h2>
    <slot />
  </component>
</template>

<style scoped>
h2 {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  font-size: var(--text-l);
}

svg {
  flex: none;
  width: 1.1em;
  height: 1.1em;
  color: var(--brass);
}
</style>
