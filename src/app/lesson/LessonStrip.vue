<script setup lang="ts">
import { computed } from 'vue'
import { LESSON_CARDS } from '../../engine/limits'
import type { GameManifest } from '../../games/manifest'
import { loadedScreens } from '../../games/manifests'
import FitBox from '../../ui/FitBox.vue'
import LessonFace from './LessonFace.vue'

/** All the cards at once, for people who wait at a table. */
const { manifest } = defineProps<{ manifest: GameManifest }>()
const lesson = computed(() => loadedScreens(manifest.id)?.lesson)
/** New in each language, so that the words are fitted again. */
const cards = computed(() => lesson.value?.cards())
</script>

<template>
  <FitBox
    v-if="lesson"
    class="strip"
    :of="cards"
    :break-rem="0.75"
    :data-accent="manifest.accent"
    data-testid="teaching"
  >
    <div class="cards">
      <LessonFace v-for="card in LESSON_CARDS" :key="card" class="card" :lesson :card="card - 1" />
    </div>
  </FitBox>
</template>

<style scoped>
.strip {
  container: strip / size;
  font-size: 2rem;
}
.cards {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: var(--space-2);
  min-height: 99cqh;
}
.card {
  align-content: start;
  padding: 0.4em 0.6em;
}
.card :deep(svg) {
  width: 100%;
  height: 27cqh;
}
.card :deep(h2) {
  font-size: 1.25em;
}
/* Under a crowd, there is room only for each card's picture and title. */
@container strip (height < 9rem) {
  .card {
    grid-template-columns: 2fr 3fr;
    place-content: center;
    align-items: center;
    gap: 0.3em;
    padding: 0.1em 0.3em;
  }
  .card :deep(svg) {
    height: 75cqh;
  }
  .card :deep(p) {
    display: none;
  }
}
</style>
