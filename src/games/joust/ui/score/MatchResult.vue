<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { computed } from 'vue'
import AfterFrames from '../../../kit/ui/AfterFrames.vue'
import WhatNext from '../../../kit/ui/WhatNext.vue'
import type { OverView } from '../../rules/shapes'
import type { JoustMatch } from '../match'
import { verdictOf } from '../words'
import JoustScores from './JoustScores.vue'

const { match, view } = defineProps<{ match: JoustMatch; view: OverView; fills?: boolean }>()

const verdict = computed(() => verdictOf(view.scoreboard, (seat) => match.player(seat).name))
</script>

<template>
  <section class="match-result" :class="{ fills }">
    <header>
      <Trophy class="trophy" aria-hidden="true" />
      <h2 data-testid="verdict">{{ verdict }}</h2>
    </header>
    <AfterFrames v-if="view.scoreboard"
      ><JoustScores :match :board="view.scoreboard" :fills final
    /></AfterFrames>
    <footer class="row"><WhatNext :match /></footer>
  </section>
</template>

<style scoped>
.match-result {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  justify-content: center;
  gap: var(--space-5);
  width: min(100%, 30rem);
  margin-inline: auto;
  padding: var(--space-4);
}

.fills {
  justify-content: space-between;
  gap: 2.5cqmin;
  width: 100%;
  padding: 3cqmin;
  font-size: max(var(--text-s), 2.9cqmin);
}

/* Here everything fits, so the browser need not measure it before each layout. */
@container stage (min-width: 34rem) and (min-height: 28rem) {
  .fills {
    flex: 1;
    min-height: 0;
  }
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.2em 0.4em;
  font-size: 2em;
  text-align: center;
}

h2 {
  min-width: 0;
  font-size: 1em;
}

.trophy {
  width: 1.2em;
  height: 1.2em;
  color: var(--accent-text);
  animation: raise var(--motion-long) var(--ease);
}

footer {
  justify-content: center;
}

@keyframes raise {
  from {
    transform: scale(0.1);
  }
}
</style>
