<script setup lang="ts">
import type { Play } from '../play'

defineProps<{ play: Play }>()
</script>

<template>
  <p v-if="play.view.deck" class="word on-paper">
    <span>On your phone, tap</span>
    <strong class="display" data-testid="round-word">{{ play.view.deck.word }}</strong>
    <small v-if="play.view.deck.left === 0">The last round of these codes</small>
  </p>
</template>

<style scoped>
.word {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: center;
  gap: 0 0.5em;
  padding: 0.2em 0.8em;
  border-radius: var(--radius-m);
  background: var(--paper);
  box-shadow: 0 0 0 1px var(--line);
}
strong {
  font-size: 2em;
}
</style>
