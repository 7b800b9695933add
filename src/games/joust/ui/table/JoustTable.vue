<script setup lang="ts">
import { computed, watch } from 'vue'
import { playTones } from '../../../../device/sound'
import AfterFrames from '../../../kit/ui/AfterFrames.vue'
import { useBase } from '../bases/useBase'
import { type JoustMatch, playOf } from '../match'
import MatchResult from '../score/MatchResult.vue'
import { EFFECTS } from '../sound/effects'
import { useRoomSound } from '../sound/useRoomSound'
import TablePlay from './TablePlay.vue'
import TableReady from './TableReady.vue'

const props = defineProps<{ match: JoustMatch }>()

const view = computed(() => props.match.view.value)
useRoomSound(props.match)
useBase(props.match)

// Not with the cards: a hidden tab draws no frames, so it builds none, and is still heard.
watch(
  () => playOf(props.match)?.cards,
  (cards, before) => {
    const fell =
      before && cards?.some(({ health }, place) => health === 0 && before[place]?.health !== 0)
    if (fell && props.match.announces.value) playTones(EFFECTS.fallen)
  },
)
</script>

<template>
  <!-- The task that brings a new phase has the last screen to take down. -->
  <AfterFrames :key="`${view.phase} ${view.round}`"
    ><TableReady v-if="view.phase === 'ready'" :match :view />
    <TablePlay v-else-if="view.phase === 'play'" :match :view />
    <MatchResult v-else :match :view fills
  /></AfterFrames>
</template>
