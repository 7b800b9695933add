<script setup lang="ts">
import { t } from '../../../../language/t'
import { numberOfWord } from '../../rules/roundWords'
import type { Play } from '../play'

defineProps<{ play: Play }>()
</script>

<template>
  <p v-if="play.view.deck" class="word on-paper">
    <span>{{ t('spyfall-word-label') }}</span>
    <strong class="display" lang="en" dir="ltr" data-testid="round-word">{{
      play.view.deck.word
    }}</strong>
    <b class="tabular" data-testid="round-number">{{ numberOfWord(play.view.deck.word) }}</b>
    <small v-if="play.view.deck.left === 0">{{ t('spyfall-last-of-codes') }}</small>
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
b {
  font-size: 1.4em;
}
</style>
