<script setup lang="ts">
import { computed } from 'vue'
import AfterFrames from '../../../kit/ui/AfterFrames.vue'
import { useBase } from '../bases/useBase'
import type { JoustMatch } from '../match'
import MatchResult from '../score/MatchResult.vue'
import { useRoomSound } from '../sound/useRoomSound'
import TablePlay from './TablePlay.vue'
import TableReady from './TableReady.vue'

const props = defineProps<{ match: JoustMatch }>()

const view = computed(() => props.match.view.value)
useRoomSound(props.match)
useBase(props.match)
</script>

<template>
  <!-- The task that brings a new phase has the last screen to take down. -->
  <AfterFrames :key="`${view.phase} ${view.round}`"
    ><TableReady v-if="view.phase === 'ready'" :match :view />
    <TablePlay v-else-if="view.phase === 'play'" :match :view />
    <MatchResult v-else :match :view fills
  /></AfterFrames>
</template>
