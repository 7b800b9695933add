<script setup lang="ts">
import { markRaw } from 'vue'
import type { GameScreens, Lobby } from '../../games/manifest'
import { useChecked } from '../room/checked'
import MisfitNotice from '../room/MisfitNotice.vue'

const props = defineProps<{ lobby: Lobby; screens: GameScreens }>()

const { fitting, hasFitted, misfit } = useChecked(props.lobby.setup, props.screens.shapes.setup)
const checked = markRaw<Lobby>({ ...props.lobby, setup: fitting })
</script>

<template>
  <MisfitNotice v-if="misfit" class="misfit" />
  <component :is="screens.Setup" v-if="hasFitted" :lobby="checked" />
</template>

<style scoped>
.misfit {
  margin-bottom: var(--space-3);
}
</style>
