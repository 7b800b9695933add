<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ title: string; icon: Component }>()
</script>

<template>
  <section class="group stack">
    <h2><component :is="icon" aria-hidden="true" />{{ title }}</h2>
    <slot />
  </section>
</template>

<style scoped>
.group {
  padding: var(--space-4) clamp(var(--space-3), 4vw, var(--space-5));
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  background: var(--surface);
}

h2 {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  font-size: var(--text-l);
}

svg {
  width: 1.1em;
  height: 1.1em;
  color: var(--brass);
}
</style>
