<script setup lang="ts">
import { watch } from 'vue'
import type { GameManifest, GameScreens } from '../../games/manifest'
import WithScreens from './WithScreens.vue'

const DOUBLE_TAP_MS = 500

const props = defineProps<{ manifest: GameManifest; matchId?: number }>()
defineSlots<{ default(props: { screens: GameScreens }): unknown }>()

let shownAt = performance.now()
watch(
  () => props.matchId,
  () => (shownAt = performance.now()),
)

/** The second half of a double tap on Start must not press what the game has put in its place. */
function dropSecondTap(event: MouseEvent): void {
  if (event.detail < 2 || event.timeStamp - shownAt > DOUBLE_TAP_MS) return
  event.stopPropagation()
  event.preventDefault()
}
</script>

<template>
  <div class="stage" :data-accent="manifest.accent" @click.capture="dropSecondTap">
    <WithScreens v-slot="{ screens }" :manifest="manifest"><slot :screens="screens" /></WithScreens>
  </div>
</template>

<style scoped>
.stage {
  container: stage / size;
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  overflow: hidden auto;
  overscroll-behavior: contain;
}
</style>
