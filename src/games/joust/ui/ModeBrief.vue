<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../language/t'
import type { ReadyView } from '../rules/shapes'
import { LOOKS } from './modes/list'
import { modeBrief, modeName, roundLabel } from './words'

const { view } = defineProps<{ view: ReadyView }>()

const title = computed(() => {
  const mode = modeName(view.mode)
  return view.scoreboard ? t('joust-next-mode', { mode }) : mode
})
</script>

<template>
  <div class="mode-brief" data-testid="brief">
    <h2>
      <component :is="LOOKS[view.mode].icon" aria-hidden="true" />
      <span
        >{{ title }} <span class="round">{{ roundLabel(view) }}</span></span
      >
    </h2>
    <p class="muted">{{ modeBrief(view.mode) }}</p>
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
