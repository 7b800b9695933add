<script setup lang="ts">
import { t } from '../../language/t'
import type { Line } from './lines'

defineProps<{ line: Line }>()
</script>

<template>
  <span class="match-line" :class="line.status" :data-accent="line.manifest?.accent">
    <component :is="line.manifest.emblem" v-if="line.manifest" class="emblem" aria-hidden="true" />
    <span class="words">
      <span>
        <strong class="display">{{ line.title }}</strong>
        <span v-if="line.status !== 'waiting'" class="muted note">{{
          t(`programme-status-${line.status}`)
        }}</span>
      </span>
      <span class="muted detail">{{ line.detail }}</span>
    </span>
  </span>
</template>

<style scoped>
.match-line {
  display: flex;
  align-items: center;
  gap: 0.75em;
  min-width: 0;
}

.emblem {
  flex: none;
  width: 2.5em;
  height: 2.5em;
  color: var(--accent-text);
}

:is(.played, .skipped) .emblem {
  color: var(--line-strong);
}

.words {
  display: grid;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

strong {
  margin-inline-end: 0.4em;
  font-size: 1.2em;
}

.skipped strong {
  text-decoration: line-through;
}

.note,
.detail {
  font-size: 0.875em;
}
</style>
