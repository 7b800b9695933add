<script setup lang="ts">
import { CircleCheck, CloudDownload, CloudOff } from '@lucide/vue'
import { offline } from './updates'

const SIGNS = {
  preparing: { icon: CloudDownload, words: 'Saving for offline play…' },
  ready: { icon: CircleCheck, words: 'Ready to play offline' },
  insecure: { icon: CloudOff, words: 'Offline play needs an https address' },
  refused: { icon: CloudOff, words: 'This browser won’t keep Parlour for offline play here' },
  interrupted: { icon: CloudOff, words: 'Not saved for offline play. Reload to try again' },
}
</script>

<template>
  <p class="offline-sign" :data-testid="offline === 'ready' ? 'offline-ready' : undefined">
    <component :is="SIGNS[offline].icon" :class="offline" aria-hidden="true" />
    {{ SIGNS[offline].words }}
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
  width: 1.2em;
  height: 1.2em;
}

.ready {
  color: var(--good);
}
</style>
