<script setup lang="ts">
import { computed } from 'vue'
import type { PlayView } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import { LOOKS } from '../modes/list'
import { newsOf, useNote } from '../modes/news'
import CardGrid from './CardGrid.vue'

const { match, view } = defineProps<{ match: JoustMatch; view: PlayView }>()

const look = computed(() => LOOKS[view.mode])
const news = useNote(() => newsOf(match, view))
const words = computed(() => news.value?.words())
</script>

<template>
  <p v-if="news" :key="news.key" class="mode-news display" data-testid="mode-news">
    <component :is="look.icon" aria-hidden="true" />
    <span>{{ words }}</span>
  </p>
  <component :is="look.Picture" v-if="look.Picture" :match :view :scene="view.scene" />
  <CardGrid v-else :match :cards="view.cards" />
</template>

<style scoped>
.mode-news {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  font-size: max(var(--text-m), 4.6cqmin);
  line-height: 1.15;
  animation: arrive var(--motion-long) var(--ease);
}

span {
  min-width: 0;
  overflow-wrap: anywhere;
}

svg {
  flex: none;
  width: 1.1em;
  height: 1.1em;
  color: var(--accent-text);
}

@keyframes arrive {
  from {
    scale: 0.7;
  }
}
</style>
