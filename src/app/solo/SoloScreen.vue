<script setup lang="ts">
import { ArrowLeft, BookOpen } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { useWakeLock } from '../../device/wakeLock'
import type { SoloLobby } from '../../games/manifest'
import { loadScreens, manifests } from '../../games/manifests'
import AppNotice from '../../ui/AppNotice.vue'
import IconButton from '../../ui/IconButton.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import HowToPlaySheet from '../help/HowToPlaySheet.vue'
import GameStage from '../room/GameStage.vue'
import PlayFrame from '../room/PlayFrame.vue'
import { useRefusalToasts } from '../room/refusals'
import { usePrivateRoom } from './privateRoom'

const { game } = defineProps<{ game?: string }>()
const router = useRouter()
const manifest =
  manifests.find(({ id, solo }) => solo && id === game) ?? manifests.find(({ solo }) => solo)
const helping = ref(false)

// The screens load while the room's worker starts. The stage reports it if they do not.
const settings =
  manifest &&
  loadScreens(manifest)
    .then((screens) => screens.storedSettings())
    .catch(() => ({}))

const { ready, trouble } = usePrivateRoom('You', async ({ handle }) => {
  if (manifest) handle.command({ type: 'choose', game: manifest.id, settings: await settings })
  return handle
})
const lobby = computed((): SoloLobby | null => {
  const handle = ready.value
  return handle?.lobby.value ? { ...handle.lobby.value, start: handle.start } : null
})
useRefusalToasts(() => ready.value)
useWakeLock()
</script>

<template>
  <PlayFrame>
    <template #bar>
      <IconButton :icon="ArrowLeft" label="Back" @click="router.push('/')" />
      <h1 tabindex="-1">Play solo</h1>
      <IconButton :icon="BookOpen" label="How to play" @click="helping = true" />
    </template>
    <GameStage v-if="ready && manifest" v-slot="{ screens }" :manifest="manifest">
      <component :is="screens.Solo" v-if="lobby" :lobby="lobby" :match="ready.match.value" />
    </GameStage>
    <AppNotice v-else-if="trouble" class="centred" tone="error">{{ trouble }}</AppNotice>
    <WaitingLine v-else class="centred">Setting the table for one…</WaitingLine>
    <HowToPlaySheet
      v-if="manifest"
      v-model:open="helping"
      :manifest="manifest"
      :alone="ready?.match.value"
    />
  </PlayFrame>
</template>
