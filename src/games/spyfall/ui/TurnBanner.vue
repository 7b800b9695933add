<script setup lang="ts">
import { computed } from 'vue'
import { turnHolder } from '../rules/state'
import type { Play } from './play'
import { spokenTurnLines, turnLines } from './words'

/** `own` speaks to the seat's player as "you". A screen that several people look at does not. */
const { play, own } = defineProps<{ play: Play; own?: boolean }>()

const me = own ? play.match.seat : null
const linesOf = play.view.options.questions === 'typed' ? turnLines : spokenTurnLines
const shown = computed(() => {
  const { turn } = play.view
  return turn && { lines: linesOf(turn, me, play.name), mine: turnHolder(turn) === me }
})
</script>

<template>
  <div v-if="shown" class="banner" :class="{ mine: shown.mine }" data-testid="turn">
    <h2>{{ shown.lines.headline }}</h2>
    <p>{{ shown.lines.detail }}</p>
  </div>
</template>

<style scoped src="./banner.css"></style>
