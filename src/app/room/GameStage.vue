<script setup lang="ts">
import type { GameManifest, GameScreens } from '../../games/manifest'
import WithScreens from './WithScreens.vue'

defineProps<{ manifest: GameManifest }>()
defineSlots<{ default(props: { screens: GameScreens }): unknown }>()
</script>

<template>
  <div class="stage" :data-accent="manifest.accent">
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
