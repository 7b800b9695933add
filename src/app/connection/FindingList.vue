<script setup lang="ts">
import { CircleAlert, CircleCheck, CircleMinus, Hourglass } from '@lucide/vue'
import type { PlainId } from '../../language/ids'
import { t } from '../../language/t'
import { verdictOf, type Finding } from './finding'

defineProps<{ items: readonly { readonly title: PlainId; readonly finding?: Finding }[] }>()
</script>

<template>
  <ul class="findings" aria-live="polite">
    <li v-for="{ title, finding } in items" :key="title" :data-ok="finding?.ok">
      <Hourglass v-if="!finding" aria-hidden="true" />
      <CircleCheck v-else-if="finding.ok" class="good" aria-hidden="true" />
      <CircleMinus v-else-if="finding.ok === null" class="muted" aria-hidden="true" />
      <CircleAlert v-else class="bad" aria-hidden="true" />
      <p>
        <strong>{{ t(title) }}</strong>
        <span v-if="finding" class="verdict">{{ verdictOf(finding) }}</span>
        <span class="message muted">{{ finding?.message() ?? t('check-running') }}</span>
      </p>
    </li>
  </ul>
</template>

<style scoped>
.findings {
  display: grid;
  gap: var(--space-2);
  padding: 0;
  list-style: none;
}

li {
  display: flex;
  gap: var(--space-3);
  padding: var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);
}

p {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: var(--space-2);
  min-width: 0;
}

.verdict,
.message {
  font-size: var(--text-s);
}

.message {
  width: 100%;
}

.good {
  color: var(--good);
}

.bad {
  color: var(--warning);
}
</style>
