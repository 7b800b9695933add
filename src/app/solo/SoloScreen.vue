<script setup lang="ts">
import { ArrowLeft, BookOpen } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { onBeforeRouteLeave, useRouter } from 'vue-router'
import { useWakeLock } from '../../device/wakeLock'
import type { SoloLobby } from '../../games/manifest'
import { loadScreens, manifests } from '../../games/manifests'
import { t } from '../../language/t'
import AppNotice from '../../ui/AppNotice.vue'
import { confirm } from '../../ui/confirm'
import IconButton from '../../ui/IconButton.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import HowToPlaySheet from '../help/HowToPlaySheet.vue'
import { knownGames } from '../lesson/known'
import BarTitle from '../room/BarTitle.vue'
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

const { ready, trouble } = usePrivateRoom('player', async ({ handle }) => {
  if (manifest) handle.command({ type: 'choose', game: manifest.id, settings: await settings })
  return handle
})
let quitting = false
const quit = (): void => void (quitting = true)
const lobby = computed((): SoloLobby | null => {
  const handle = ready.value
  return handle?.lobby.value
    ? { ...handle.lobby.value, start: () => void handle.start(), quit }
    : null
})

onBeforeRouteLeave(async () => {
  // A link that quits says so just after it has asked to leave.
  await Promise.resolve()
  const match = ready.value?.match.value
  if (quitting || !match || ready.value?.room.value.match?.finished) return true
  const wasRunning = match.resumesIn() !== null
  match.controls.pause()
  const agreed = await confirm({
    title: t('solo-quit-title'),
    body: t('solo-quit-body'),
    action: t('solo-quit'),
    danger: true,
  })
  if (!agreed && wasRunning) match.controls.resume()
  return agreed
})
watch(
  () => ready.value?.room.value.match?.finished,
  (finished) => finished && knownGames(manifest?.id),
)
useRefusalToasts(() => ready.value)
void useWakeLock()
</script>

<template>
  <PlayFrame>
    <template #bar>
      <IconButton :icon="ArrowLeft" :label="t('button-back')" @click="router.push('/')" />
      <BarTitle :title="t('home-solo')" />
      <IconButton :icon="BookOpen" :label="t('help-title')" @click="helping = true" />
    </template>
    <GameStage v-if="ready && manifest" v-slot="{ screens }" :manifest="manifest">
      <component :is="screens.Solo" v-if="lobby" :lobby="lobby" :match="ready.match.value" />
    </GameStage>
    <AppNotice v-else-if="trouble" class="centred" tone="error">{{ trouble }}</AppNotice>
    <WaitingLine v-else class="centred">{{ t('solo-opening') }}</WaitingLine>
    <HowToPlaySheet
      v-if="manifest"
      v-model:open="helping"
      :manifest="manifest"
      :alone="ready?.match.value"
    />
  </PlayFrame>
</template>
