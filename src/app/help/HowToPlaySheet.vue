<script setup lang="ts">
import RulesSheet from '../../games/kit/ui/RulesSheet.vue'
import type { GameManifest } from '../../games/manifest'
import WithScreens from '../room/WithScreens.vue'

defineProps<{ manifest: GameManifest; setup?: unknown }>()
const open = defineModel<boolean>('open', { required: true })
</script>

<template>
  <RulesSheet v-model:open="open" :manifest="manifest">
    <WithScreens v-slot="{ screens }" :manifest="manifest">
      <component :is="screens.HowToPlay" :setup="setup" />
    </WithScreens>
  </RulesSheet>
</template>
