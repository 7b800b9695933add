<script setup lang="ts">
import { usePlay, type SpyfallMatch } from '../play'
import RoundClock from '../RoundClock.vue'

/** The round's clock, read from a circle that still runs on it. */
const { match, at } = defineProps<{ match: SpyfallMatch; at: number }>()
const play = usePlay(match, at)
</script>

<template>
  <RoundClock :play />
</template>
