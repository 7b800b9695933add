<script setup lang="ts">
import { computed } from 'vue'
import type { Play } from './play'
import { phaseLines } from './words'

const { play, headline } = defineProps<{ play: Play; headline?: string; slim?: boolean }>()
const lines = computed(() => phaseLines(play.view, play.name))
</script>

<template>
  <div class="banner" :class="{ slim }" data-testid="phase" :data-phase="play.view.phase.is">
    <h2>{{ headline ?? lines.headline }}</h2>
    <p>{{ lines.detail }}</p>
  </div>
</template>

<style scoped src="./banner.css"></style>
<style scoped>
/* A longer language takes a second line, and the banner keeps its height. */
.banner:not(.slim) h2 {
  white-space: normal;
}
</style>
