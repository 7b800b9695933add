<script setup lang="ts">
import { computed } from 'vue'
import type { SeatId } from '../../../../engine/player'
import { t } from '../../../../language/t'
import { turnHolder } from '../../rules/state'
import type { Play, SpyfallMatch } from '../play'
import SharedTurn from './SharedTurn.vue'

const { play, matchOf } = defineProps<{
  play: Play
  matchOf: (seat: SeatId | null) => SpyfallMatch | undefined
}>()
const { view } = play

const turnMatch = computed(() => matchOf(view.turn && turnHolder(view.turn)))
</script>

<template>
  <SharedTurn
    v-if="view.phase.is === 'questions' && turnMatch"
    :key="turnMatch.seat ?? ''"
    :match="turnMatch"
  />
  <!-- Asked wherever the spy sits, or the asking would tell. One in the dark is sent for by name. -->
  <p v-if="view.phase.is === 'guess' && !view.options.inTheDark" class="call">
    {{ t('spyfall-spy-take') }}
  </p>
</template>

<style scoped>
.call {
  font-weight: 600;
  text-align: center;
}
</style>
