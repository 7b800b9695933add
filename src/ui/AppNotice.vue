<script setup lang="ts">
import { CircleAlert, CircleCheck, Info, TriangleAlert } from '@lucide/vue'

const { tone = 'info' } = defineProps<{ tone?: 'info' | 'good' | 'warning' | 'error' }>()

const ICONS = { info: Info, good: CircleCheck, warning: TriangleAlert, error: CircleAlert }
</script>

<template>
  <div class="app-notice" :class="`is-${tone}`" :role="tone === 'error' ? 'alert' : undefined">
    <component :is="ICONS[tone]" class="notice-icon" aria-hidden="true" />
    <div class="notice-words"><slot /></div>
  </div>
</template>

<style scoped>
.app-notice {
  --tone: var(--text-muted);
  display: flex;
  gap: var(--space-3);
  padding: var(--space-3);
  border: 1px solid var(--tone);
  border-radius: var(--radius-m);
  background: var(--surface);
  color: var(--text);
  text-align: start;
}

.is-info {
  border-color: var(--line);
}

.is-good {
  --tone: var(--good);
}

.is-warning {
  --tone: var(--warning);
}

.is-error {
  --tone: var(--danger);
}

.notice-icon {
  width: 1.25em;
  height: 1.45em;
  color: var(--tone);
}

.notice-words {
  flex: 1;
  min-width: 0;
}

.notice-words > :deep(:is(p, ul, ol, div, .app-button):not(:first-child)) {
  margin-top: var(--space-2);
}
</style>
