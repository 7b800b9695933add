<script setup lang="ts">
import { computed } from 'vue'
import type { Lesson } from '../../games/manifest'
import { t } from '../../language/t'

/** One card. It is sized in em, and its parent lays it out. */
const { lesson, card } = defineProps<{ lesson: Lesson; card: number }>()
const words = computed(() => lesson.cards()[card])
</script>

<template>
  <article v-if="words" class="face on-paper">
    <svg viewBox="0 0 160 100" aria-hidden="true"><component :is="lesson.Picture" :card /></svg>
    <div class="words">
      <h2>{{ words.title }}</h2>
      <p>{{ words.text }}</p>
      <p v-for="([who, says], at) in words.sample" :key="at" class="sample">
        <b>{{ t('lesson-speaker', { who }) }}</b> {{ t('lesson-quote', { says }) }}
      </p>
    </div>
  </article>
</template>

<style scoped>
.face {
  display: grid;
  gap: 0.4em 1em;
  min-width: 0;
  padding: 0.7em;
  border-top: 0.3em solid var(--accent);
  border-radius: var(--radius-l);
  background: var(--paper);
  box-shadow: 0 0 0 1px var(--shadow);
  line-height: 1.25;
}
/* The pen that every game's picture is drawn with. */
svg {
  fill: none;
  stroke: var(--ink);
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
  text-anchor: middle;
}
svg :deep(text) {
  fill: var(--ink);
  stroke: none;
}
.words {
  display: grid;
  gap: 0.3em;
  align-content: start;
}
h2 {
  font-size: 1.4em;
}
.sample {
  font-size: 0.9em;
  font-style: italic;
}
b {
  color: var(--accent-text);
  font-style: normal;
}
</style>
