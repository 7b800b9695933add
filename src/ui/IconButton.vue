<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; label: string }>()
</script>

<template>
  <button type="button" class="icon-button" :aria-label="label" :title="label">
    <component :is="icon" class="icon" aria-hidden="true" />
  </button>
</template>

<style scoped>
.icon-button {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--target);
  height: var(--target);
  padding: 0;
  border: 0;
  border-radius: 50%;
  background: none;
}

.icon {
  width: 1.375rem;
  height: 1.375rem;
}

@media (hover: hover) {
  .icon-button:enabled:hover {
    background: var(--shadow);
  }
}

.icon-button:enabled:active {
  background: var(--line);
}

.icon-button:disabled {
  opacity: 0.4;
  cursor: not-allowed;
}
</style>
