<script setup lang="ts">
import type { GameManifest } from '../../games/manifest'
import AppSheet from '../../ui/AppSheet.vue'
import WithScreens from '../room/WithScreens.vue'

defineProps<{ manifest: GameManifest }>()
const open = defineModel<boolean>('open', { required: true })
</script>

<template>
  <AppSheet v-model:open="open" :title="`How to play ${manifest.title}`">
    <div :data-accent="manifest.accent">
      <WithScreens v-slot="{ screens }" :manifest="manifest">
        <component :is="screens.HowToPlay" />
      </WithScreens>
    </div>
  </AppSheet>
</template>
