<script setup lang="ts">
import { computed } from 'vue'
import type { GameManifest, SoloLobby } from '../../games/manifest'
import type { JoinedHandle } from '../room/joined'
import GameStage from '../room/GameStage.vue'
import { useRefusalToasts } from '../room/refusals'

const props = defineProps<{ handle: JoinedHandle; manifest: GameManifest }>()

const { room, match } = props.handle
const lobby = computed((): SoloLobby | null => {
  const chosen = props.handle.lobby.value
  return chosen && { ...chosen, start }
})

function start(): void {
  props.handle.command({ type: 'start', after: room.value.matches })
}

useRefusalToasts(props.handle)
</script>

<template>
  <GameStage v-slot="{ screens }" :manifest="manifest">
    <component :is="screens.Solo" v-if="lobby" :lobby="lobby" :match="match" />
  </GameStage>
</template>
