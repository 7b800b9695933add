<script setup lang="ts">
import { Lock } from '@lucide/vue'
import type { Component } from 'vue'
import { t } from '../../language/t'
import PaperCard from '../../ui/PaperCard.vue'

defineProps<{ icon: Component; title: string; locked?: boolean }>()
</script>

<template>
  <PaperCard class="card">
    <h2><component :is="icon" aria-hidden="true" /> {{ title }}</h2>
    <p v-if="locked"><Lock aria-hidden="true" /> {{ t('lobby-locked') }}</p>
    <p v-else><slot /></p>
    <slot name="action" />
    <p class="reason"><slot name="reason" /></p>
  </PaperCard>
</template>

<style scoped>
.card {
  display: grid;
  gap: var(--space-3);
  padding: var(--space-4);
  font-size: max(var(--text-m), 2.2cqw);
  line-height: 1.3;
}

h2 {
  font-size: max(var(--text-xl), 4cqw);
}

svg {
  display: inline;
  width: 1em;
  height: 1em;
  vertical-align: -0.12em;
}

.reason {
  color: var(--ink-muted);
  font-size: max(var(--text-s), 1.8cqw);
}

@container invite (min-width: 32rem) {
  .card {
    justify-items: start;
  }
}
</style>
