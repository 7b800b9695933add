<script setup lang="ts">
import { CircleCheck, CloudDownload, CloudOff } from '@lucide/vue'
import type { Component } from 'vue'
import { t } from '../../language/t'
import { offline } from './updates'
import { offlineMessage } from './words'

const ICONS: Partial<Record<typeof offline.value, Component>> = {
  preparing: CloudDownload,
  ready: CircleCheck,
}
</script>

<template>
  <p class="offline-sign" :data-testid="offline === 'ready' ? 'offline-ready' : undefined">
    <component :is="ICONS[offline] ?? CloudOff" :class="offline" aria-hidden="true" />
    {{ t(offlineMessage()) }}
  </p>
</template>

<style scoped>
.offline-sign {
  display: inline-flex;
  align-items: center;
  gap: var(--space-2);
  color: var(--text-muted);
  font-size: var(--text-s);
}

svg {
  flex: none;
  width: 1.2em;
  height: 1.2em;
}

.ready {
  color: var(--good);
}
</style>
