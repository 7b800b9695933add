<script setup lang="ts">
import ExchangeLog from '../ExchangeLog.vue'
import type { Marks } from '../marks'
import type { Play } from '../play'
import TurnBanner from '../TurnBanner.vue'
import FailedVote from './FailedVote.vue'
import SpokenTurn from './SpokenTurn.vue'
import TypedTurn from './TypedTurn.vue'

defineProps<{ play: Play; marks: Marks }>()
</script>

<template>
  <div class="questions">
    <TurnBanner :play own />
    <FailedVote :play />
    <template v-if="play.view.options.questions === 'typed'">
      <ExchangeLog class="exchanges" :play />
      <TypedTurn :play />
    </template>
    <SpokenTurn v-else :play :marks />
  </div>
</template>

<style scoped>
.questions {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: inherit;
}
.exchanges {
  flex: 1 0 4.5rem;
  font-size: var(--text-s);
}
</style>
