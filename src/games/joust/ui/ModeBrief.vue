<script setup lang="ts">
import { computed } from 'vue'
import type { ReadyView } from '../rules/shapes'
import { LOOKS } from './modes/list'
import { roundLabel } from './words'

const { view } = defineProps<{ view: ReadyView }>()

const look = computed(() => LOOKS[view.mode])
</script>

<template>
  <div class="mode-brief" data-testid="brief">
    <h2>
      <component :is="look.icon" aria-hidden="true" />
      <span
        >{{ view.scoreboard ? 'Next: ' : '' }}{{ look.name }}
        <span class="round">{{ roundLabel(view) }}</span></span
      >
    </h2>
    <p class="muted">{{ look.brief }}</p>
  </div>
</template>

<style scoped>
.mode-brief {
  display: grid;
  gap: 0.25em;
  line-height: 1.3;
}

h2 {
  font-size: 1.4em;
}

.round {
  margin-inline-start: 0.2em;
  color: var(--text-muted);
  font-size: 0.75em;
  white-space: nowrap;
}

svg {
  display: inline;
  width: 1.1em;
  height: 1.1em;
  margin-inline-end: 0.3em;
  color: var(--accent-text);
  vertical-align: -0.15em;
}
</style>
