<script setup lang="ts">
import { ArrowLeft, BookOpen } from '@lucide/vue'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { useWakeLock } from '../../device/wakeLock'
import AppNotice from '../../ui/AppNotice.vue'
import IconButton from '../../ui/IconButton.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import HowToPlaySheet from '../help/HowToPlaySheet.vue'
import { usePrivateRoom } from '../hosting/privateRoom'
import { manifests } from '../manifests'
import PlayFrame from '../room/PlayFrame.vue'
import { loadScreens } from '../room/screens'
import SoloStage from './SoloStage.vue'

const router = useRouter()
const manifest = manifests.find(({ solo }) => solo)
const helping = ref(false)

// The screens load while the room's worker starts. The stage reports it if they do not.
const settings =
  manifest &&
  loadScreens(manifest)
    .then((screens) => screens.storedSettings())
    .catch(() => ({}))

const { ready, trouble } = usePrivateRoom('You', async ({ host }) => {
  if (manifest) host.command({ type: 'choose', game: manifest.id, settings: await settings })
  return host
})
useWakeLock()
</script>

<template>
  <PlayFrame>
    <template #bar>
      <IconButton :icon="ArrowLeft" label="Back" @click="router.push('/')" />
      <h1 tabindex="-1">Play solo</h1>
      <IconButton :icon="BookOpen" label="How to play" @click="helping = true" />
    </template>
    <SoloStage v-if="ready && manifest" :handle="ready" :manifest="manifest" />
    <AppNotice v-else-if="trouble" class="middle" tone="error">{{ trouble }}</AppNotice>
    <WaitingLine v-else class="middle">Setting the table for one…</WaitingLine>
    <HowToPlaySheet v-if="manifest" v-model:open="helping" :manifest="manifest" />
  </PlayFrame>
</template>

<style scoped>
.middle {
  margin: auto;
}
</style>
